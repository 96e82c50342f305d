import { headersFor, toQueryString } from '@/api/requests';
import { parseJson } from '@/lib/objects';

import type { Operation } from '../../mocks/contract';
import { locateServices, serviceOf } from '../services';
import { type PlainRequest, toCurl } from './curl';
import type { Settings } from './settings';
import { createTransport } from './transport';

export type Parameters = Record<string, unknown>;

export interface Call {
  operation: Operation;
  /** Those of the path and those of the query. */
  parameters?: Parameters;
  body?: PlainRequest['body'];
}

/** A token that no server has issued. */
export const MADE_UP_TOKEN = 'made-up-token';

export type Client = ReturnType<typeof createClient>;
export type Exchange = Awaited<ReturnType<Client['send']>>;

/** Calls operations as the console does. */
export function createClient(settings: Settings) {
  const { area, filterStyle, origin } = settings;
  const services = locateServices(settings);
  const transport = createTransport(settings);

  function urlOf({ operation, parameters = {} }: Call) {
    const service = serviceOf(operation);
    const base = service === 'statistics' ? `${services.statistics}/${area}` : services[service];
    const path = operation.path.replace(/\{(\w+)\}/g, (_, name: string) =>
      encodeURIComponent(String(parameters[name])),
    );
    const query = Object.entries(parameters).filter(
      ([name]) => !operation.path.includes(`{${name}}`),
    );
    return base + path + toQueryString(Object.fromEntries(query), filterStyle);
  }

  async function exchange(call: Call, request: PlainRequest, shownToken?: string) {
    const curl = toCurl(request, shownToken);
    const answer = await transport(request, curl);
    return { ...answer, call, curl, json: parseJson(answer.text) };
  }

  return {
    services,
    urlOf,

    send(call: Call, token: string | undefined) {
      const { operation, body } = call;
      const headers = {
        ...headersFor(token),
        ...(body && !(body instanceof FormData) && { 'Content-Type': 'application/json' }),
        ...(origin && { Origin: origin }),
      };
      const request = { method: operation.method, url: urlOf(call), headers, body };
      const shownToken = operation.needsAccessToken ? undefined : '$REFRESH_TOKEN';
      return exchange(call, request, token === MADE_UP_TOKEN ? token : shownToken);
    },

    sendPreflight: (call: Call, headers: Record<string, string>) =>
      exchange(call, { method: 'OPTIONS', url: urlOf(call), headers }),
  };
}
