import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { proxy } from 'hono/proxy';

import { type Config, sameOriginConfig } from '@/lib/config';
import { BACK_END_PATH } from '@/lib/urls';

import { findOperation } from '../contract/operations';
import { Refusal } from '../contract/refusal';
import { LARGEST_ANSWER_MB, readWithinLimit } from './answer-limit';
import { fileAddress, linksToFiles, localizeLinks, toFile } from './files';
import { type Service, serviceOf, type Services, whyNoAnswer } from './services';
import { createWatcher } from './watch';

const { apiUrl, statisticsUrl } = sameOriginConfig;

/** Translation calls under `/api` are routed by path. An adapter may change paths, so then they go here. */
export const TRANSLATIONS_PATH = '/translation-service';

/** Not forwarded: they describe this server, and a back end may refuse an unknown origin. */
const LOCAL_HEADERS = ['Host', 'Origin', 'Referer', 'Cookie'];

interface Env {
  Bindings: HttpBindings;
}

interface ProxyOptions {
  services: Services;
  config: Config;
  /** The operations that an adapter reshapes in the browser. They are not validated. */
  adapted?: string[];
  /** Without it, nothing is validated. */
  onViolations?: (report: string) => void;
}

function headersOf({ req }: Context) {
  const headers = new Headers(req.raw.headers);
  for (const name of LOCAL_HEADERS) headers.delete(name);
  return headers;
}

function badGateway(detail: string, code?: string) {
  console.error(detail);
  return new Refusal(502, { detail, code }).toResponse();
}

/** A client that has given up caused the error itself, and reads no answer. */
const unreachable = ({ req }: Context, base: string, error: unknown) =>
  req.raw.signal.aborted
    ? new Response(null, { status: 502 })
    : badGateway(`Cannot reach ${base}: ${whyNoAnswer(error)}.`);

/** The client's signal goes straight to `fetch`: Node loses it if a Request in between is collected. */
const fetchFor = ({ req }: Context, request: Request, init?: RequestInit) =>
  fetch(request, { ...init, signal: req.raw.signal });

/** Passes an answer on as it arrives. If the back end cuts it, the client's connection is cut too. */
function streamed({ req, env }: Context<Env>, base: string, response: Response) {
  // Keeps this server from compressing it. Node's compression would queue all of it in memory.
  const caching = response.headers.get('Cache-Control') ?? 'no-store';
  response.headers.set('Cache-Control', `${caching}, no-transform`);
  if (!response.body) return response;

  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  response.body.pipeTo(writable, { preventAbort: true }).catch((error: unknown) => {
    if (req.raw.signal.aborted) return;
    console.error(`The answer from ${base} broke off: ${whyNoAnswer(error)}.`);
    env.outgoing.destroy();
  });
  return new Response(readable, response);
}

/** Puts a real back end at the sandbox's addresses, so that it needs no CORS. */
export function proxyRoutes({ services, config, adapted = [], onViolations }: ProxyOptions) {
  const listViolations = createWatcher();
  const inContractArea = (pathname: string) =>
    pathname.replace(
      `${statisticsUrl}/${config.area}/`,
      `${statisticsUrl}/${sameOriginConfig.area}/`,
    );

  const forwardFrom = (mount: string, fallback: Service) => async (context: Context<Env>) => {
    const { method, url } = context.req;
    const { pathname, search } = new URL(url);
    const operation = findOperation(method, inContractArea(pathname));
    const base = services[operation ? serviceOf(operation) : fallback];

    const body = ['GET', 'HEAD'].includes(method) ? undefined : await context.req.blob();
    const sent = { method, headers: headersOf(context), body };

    try {
      const target = base + pathname.slice(mount.length) + search;
      // Hono's `proxy` builds a new Response, which loses `redirected`.
      let redirectedTo: string | undefined;
      const customFetch = async (request: Request) => {
        // The console must see that a write was redirected, since it was then not carried out.
        const isWrite = sent.method !== 'GET' && operation?.area !== 'auth';
        const answer = await fetchFor(context, request, {
          redirect: isWrite ? 'manual' : 'follow',
        });
        if (answer.redirected) redirectedTo = answer.url;
        return answer;
      };
      const response = await proxy(target, { raw: new Request(url, sent), body, customFetch });
      if (!operation || response.status === 304) return streamed(context, base, response);
      const isValidated = onViolations && !adapted.includes(operation.id);
      const hasLinks = response.ok && linksToFiles(operation);
      if (!isValidated && !hasLinks) return streamed(context, base, response);

      const bytes = await readWithinLimit(response);
      if (!bytes)
        return badGateway(
          `The answer to ${operation.id} is over the proxy's limit of ${LARGEST_ANSWER_MB} MB.`,
          'answer_too_large',
        );
      const text = new TextDecoder().decode(bytes);
      if (isValidated) {
        const request = new Request(new URL(inContractArea(pathname) + search, url), sent);
        const report = await listViolations(operation, request, {
          status: response.status,
          contentType: response.headers.get('Content-Type') ?? '',
          text,
          redirectedTo,
        });
        if (report) onViolations(report);
      }

      const localized = hasLinks ? localizeLinks(operation, text, services.api) : undefined;
      response.headers.delete('Content-Length');
      return new Response(response.body && (localized ?? bytes), response);
    } catch (error) {
      return unreachable(context, base, error);
    }
  };

  return new Hono<Env>()
    .get(`${BACK_END_PATH}/*`, (context) =>
      proxy(fileAddress(context, services.api), {
        headers: headersOf(context),
        customFetch: (request) => fetchFor(context, request),
      }).then(
        async (response) => streamed(context, services.api, await toFile(response)),
        (error: unknown) => unreachable(context, services.api, error),
      ),
    )
    .all(`${TRANSLATIONS_PATH}/*`, forwardFrom(TRANSLATIONS_PATH, 'translations'))
    .all(`${apiUrl}/*`, forwardFrom(apiUrl, 'api'))
    .all(`${statisticsUrl}/*`, forwardFrom(statisticsUrl, 'statistics'));
}
