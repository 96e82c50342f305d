import { type Context, Hono } from 'hono';
import { proxy } from 'hono/proxy';

import { type Config, sameOriginConfig } from '@/lib/config';
import { parseJson } from '@/lib/objects';
import { toWebUrl } from '@/lib/urls';

import { findOperation } from '../mocks/contract';
import { Refusal } from '../mocks/refusal';
import { type Service, serviceOf, type Services, whyNoAnswer } from './services';
import { createWatcher } from './watch';

const { apiUrl, statisticsUrl } = sameOriginConfig;

/** They are about this server, and a back end may refuse an origin that it does not know. */
const LOCAL_HEADERS = ['Host', 'Origin', 'Referer', 'Cookie'];

interface ProxyOptions {
  services: Services;
  config: Config;
  /** Without it, nothing is validated. */
  onViolations?: (report: string) => void;
}

/** The console sends its token and asks for images only at its own API, which is here. */
function localizeLinks(json: unknown, api: string) {
  return JSON.stringify(json, (key, value: unknown) => {
    const isLink = /(link|image|avatar)$/i.test(key) && typeof value === 'string' && value !== '';
    const href = isLink ? toWebUrl(value, `${api}/`)?.href : undefined;
    return href?.startsWith(`${api}/`) ? apiUrl + href.slice(api.length) : value;
  });
}

/** Puts a real back end at the sandbox's addresses, so that it needs no CORS. */
export function proxyRoutes({ services, config, onViolations }: ProxyOptions) {
  const listViolations = createWatcher();
  const inContractArea = (pathname: string) =>
    pathname.replace(
      `${statisticsUrl}/${config.area}/`,
      `${statisticsUrl}/${sameOriginConfig.area}/`,
    );

  const forwardFrom = (mount: string, fallback: Service) => async (context: Context) => {
    const { method, url } = context.req;
    const { pathname, search } = new URL(url);
    const operation = findOperation(method, inContractArea(pathname));
    const base = services[operation ? serviceOf(operation) : fallback];

    const headers = new Headers(context.req.raw.headers);
    for (const name of LOCAL_HEADERS) headers.delete(name);
    const body = ['GET', 'HEAD'].includes(method) ? undefined : await context.req.blob();
    const sent = { method, headers, body };

    try {
      const target = base + pathname.slice(mount.length) + search;
      // The proxy makes an answer of its own, which no longer says that it was redirected.
      let redirectedTo: string | undefined;
      const customFetch = async (request: Request) => {
        const answer = await fetch(request);
        if (answer.redirected) redirectedTo = answer.url;
        return answer;
      };
      const response = await proxy(target, { raw: new Request(url, sent), body, customFetch });
      if (!operation || response.status === 304) return response;

      const text = await response.clone().text();
      const contentType = response.headers.get('Content-Type') ?? '';
      if (onViolations) {
        const request = new Request(new URL(inContractArea(pathname) + search, url), sent);
        const report = await listViolations(operation, request, {
          status: response.status,
          contentType,
          text,
          redirectedTo,
        });
        if (report) onViolations(report);
      }

      const json = /(link|image|avatar)"/i.test(text) ? parseJson(text) : undefined;
      if (json === undefined) return response;
      response.headers.delete('Content-Length');
      return new Response(localizeLinks(json, services.api), response);
    } catch (error) {
      const detail = `Cannot reach ${base}: ${whyNoAnswer(error)}.`;
      console.error(detail);
      return new Refusal(502, { detail }).toResponse();
    }
  };

  return new Hono()
    .get('/config.json', (context) => context.json(config))
    .all(`${apiUrl}/*`, forwardFrom(apiUrl, 'api'))
    .all(`${statisticsUrl}/*`, forwardFrom(statisticsUrl, 'statistics'));
}
