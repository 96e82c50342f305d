import { getConfig } from '@/lib/config';
import { Failure } from '@/lib/failure';
import { observable } from '@/lib/observable';

import { adaptRequest, type LoadedAdapter, readAdapter } from './adapter';
import { type Call, readResponse, toRequest } from './exchange';
import { abilities } from './known-abilities';
import { changesRecords, type Operation, operationAt, type OperationId } from './operations';
import { withinRateLimit } from './rate-limit';
import { provesLack } from './reading/read-refusal';
import { type Authorize, fetcherFor, readText, toQueryString } from './requests';
import { exchangeWrite } from './writes/exchange-write';
import { keyHeaderFor } from './writes/idempotency';

/** Fires after each write, and before reads that must be fresh. It drops the cached whole lists. */
export const serverChanged = observable<undefined>(undefined);

let adapter: LoadedAdapter = {};

export async function loadAdapter(path: string) {
  adapter = readAdapter(await import(/* @vite-ignore */ path));
}

/** An upload's content type must come from the browser, which knows the boundary. */
const encode = (body: unknown) =>
  body === undefined || body instanceof FormData
    ? { body }
    : { body: JSON.stringify(body), headers: { 'Content-Type': 'application/json' } };

/** Never remember these as lacking: one temporary 404 would lock everyone out. */
const isForSession = ({ path, assumed }: Operation) =>
  /^\/(auth|login)\//.test(path) && assumed !== 'call';

/** A limit on sign-in attempts is told at once, and sign-out cannot wait because the page closes. */
const NEVER_WAIT: OperationId[] = ['signIn', 'signInWithGoogle', 'signOut'];

/**
 * Every call passes here: adapt the request, send it to its service, and normalise the response.
 */
export async function send<Answer>(call: Call, authorize: Authorize) {
  const operation = operationAt(call.method, call.url);
  const { id } = operation;
  if (abilities.lacks(id) && !isForSession(operation)) throw new Failure('unsupported');

  const request = toRequest(operation, call);
  const { service, method, path, query, body } = await adaptRequest(adapter, id, request);
  const config = getConfig();
  const base = config[`${service}Url`] + (service === 'statistics' ? `/${config.area}` : '');
  const url = base + path + toQueryString(query, config.filterStyle);
  const encoded = encode(body);
  const headers = { ...encoded.headers, ...(await keyHeaderFor(url, call.idempotencyKey)) };
  const init = { method, signal: call.signal, keepalive: call.keepalive, ...encoded, headers };
  const turn = { service, isWrite: changesRecords(operation), signal: call.signal };
  const inTurn: Authorize = NEVER_WAIT.includes(id)
    ? authorize
    : (fetcher) => authorize((token) => withinRateLimit(() => fetcher(token), turn));
  const { status, text } = await (
    changesRecords(operation)
      ? exchangeWrite(fetcherFor(url, { ...init, redirect: 'manual' }), inTurn)
      : inTurn(fetcherFor(url, init)).then(readText)
  ).finally(() => operation.isWrite && serverChanged.set(undefined));

  try {
    const answer = await readResponse(operation, { status, text }, adapter, request);
    abilities.learnWorks(id);
    // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- the reading has held it against the contract
    return answer as Answer;
  } catch (error) {
    // If the operation has worked before, this is an outage, such as a deploy.
    const isLacking = error instanceof Failure && provesLack(operation, error);
    if (isLacking && !abilities.works(id) && !isForSession(operation)) abilities.learnLacks(id);
    throw error;
  }
}
