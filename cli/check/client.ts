import { adaptRequest } from '@/api/adapter';
import type { AdapterRequest } from '@/api/adapter-types';
import { readResponse, toRequest } from '@/api/exchange';
import { OPERATIONS } from '@/api/generated/operation-table';
import { isEmpty } from '@/api/reading/read-value';
import { headersFor, toQueryString } from '@/api/requests';
import { Failure } from '@/lib/failure';
import { parseJson } from '@/lib/objects';

import type { Operation } from '../../contract/operations';
import { secretsIn } from '../../contract/violations';
import { maskSecrets } from '../conceal';
import { locateServices } from '../services';
import { type PlainRequest, toCurl } from './curl';
import type { Call, Exchange } from './exchange';
import { adapterFault } from './grades';
import { failed } from './outcomes';
import { splitParameters } from './parameters';
import type { Settings } from './settings';
import { createTransport } from './transport';

/** A token that no server has issued. */
export const MADE_UP_TOKEN = 'made-up-token';

export type Client = ReturnType<typeof createClient>;

/** The operation as the console's own code knows it. */
export function inConsole({ id }: Operation) {
  const operation = OPERATIONS.find((known) => known.id === id);
  if (!operation) throw new Error(`The console has no operation "${id}".`);
  return operation;
}

export function asFailure(error: unknown) {
  if (!(error instanceof Failure)) throw error;
  return error;
}

/** Calls operations and reads their answers as the console does. */
export function createClient(settings: Settings) {
  const { area, filterStyle, origin, adapter = {} } = settings;
  const services = locateServices(settings);
  const transport = createTransport(settings);

  const urlOf = ({ service, path, query }: AdapterRequest) =>
    services[service] +
    (service === 'statistics' ? `/${area}` : '') +
    path +
    toQueryString(query, filterStyle);

  /** Builds the request by the contract, then applies the adapter. */
  async function prepare(call: Call) {
    const operation = inConsole(call.operation);
    const { inPath, query } = splitParameters(call);
    const url = operation.path.replace(/\{(\w+)\}/g, (_, name: string) =>
      encodeURIComponent(String(inPath[name])),
    );
    // A copy, since an adapter may change the body in place, and a call may be sent twice.
    const data = call.body instanceof FormData ? call.body : structuredClone(call.body);
    const request = toRequest(operation, { url, method: operation.method, params: query, data });
    const adapted = await adaptRequest(adapter, operation.id, request).catch((error: unknown) => {
      const curl = toCurl({ method: request.method, url: urlOf(request), headers: {} });
      throw failed({ curl }, adapterFault(call.operation, asFailure(error)));
    });
    return { request, method: adapted.method, url: urlOf(adapted), body: adapted.body };
  }

  async function fetchPlain({ operation }: Call, request: PlainRequest, curl: string) {
    const { method, url } = request;
    return { ...(await transport(operation, request, curl)), method, url, curl };
  }

  return {
    services,
    prepare,

    async send(call: Call, token: string | undefined): Promise<Exchange> {
      const { operation } = call;
      const { request, method, url, body } = await prepare(call);
      const isJson = body !== undefined && !(body instanceof FormData);
      const headers = {
        ...headersFor(token),
        ...(isJson && { 'Content-Type': 'application/json' }),
        ...(origin && { Origin: origin }),
      };
      const sent = { method, url, headers, body };
      const shownToken = operation.needsAccessToken ? undefined : '$REFRESH_TOKEN';
      const curl = toCurl(sent, token === MADE_UP_TOKEN ? token : shownToken);
      // An adapter may rename a secret field, so mask the values as well as the names.
      const moved = adapter[operation.id]?.request ? secretsIn(call.body) : [];
      const answer = await fetchPlain(call, sent, maskSecrets(curl, moved));

      const read = await readResponse(inConsole(operation), answer, adapter, request).then(
        // The console can do without a write's answer, but a create's id is needed to delete it.
        (json) => ({
          json: operation.isWrite && isEmpty(json) ? parseJson(answer.text) : json,
          failure: undefined,
        }),
        (error: unknown) => ({ json: undefined, failure: asFailure(error) }),
      );
      return { ...answer, ...read, call, isAdapted: operation.id in adapter };
    },

    /** Sends a request that is not an operation: a call's CORS preflight, or a linked file. */
    sendPlain: (call: Call, request: PlainRequest) => fetchPlain(call, request, toCurl(request)),
  };
}
