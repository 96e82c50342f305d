import { getConfig } from '@/lib/config';
import { Failure } from '@/lib/failure';
import { toServerUrl } from '@/lib/urls';

import type { paths } from './generated/paths';
import { replaceTokens } from './refresh';
import { headersFor, noAnswer, toQueryString } from './requests';
import { getTokens } from './tokens';

/** orval reads this name to type every hook's error. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars
export type ErrorType<_Body> = Failure;

/** What a generated function hands over. */
interface Call {
  url: string;
  method: string;
  params?: Record<string, unknown>;
  data?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

const TIMEOUT_MS = 30_000;

/** A 401 from these refuses the credentials, not the session. */
const SIGN_IN_PATHS: string[] = ['/auth/login', '/login/oauth/google'] satisfies (keyof paths)[];

export const callApi = <Answer>(call: Call) => callService<Answer>(getConfig().apiUrl, call);

export const callStatistics = <Answer>(call: Call) =>
  callService<Answer>(`${getConfig().statisticsUrl}/${getConfig().area}`, call);

export const callTranslations = <Answer>(call: Call) =>
  callService<Answer>(getConfig().translationsUrl, call);

/** A server may lack an assumed operation. One that has it says when the record is what is missing. */
export const callAssumed = <Answer>(call: Call) =>
  callApi<Answer>(call).catch((error: unknown) => {
    const isLacking =
      error instanceof Failure && error.status === 404 && error.reason.code !== 'not_found';
    throw isLacking ? new Failure('unsupported', 404) : error;
  });

async function callService<Answer>(base: string, call: Call) {
  const url = base + call.url + toQueryString(call.params ?? {}, getConfig().filterStyle);
  const response = await (SIGN_IN_PATHS.includes(call.url) ? send : sendInSession)(url, call);
  const body = await readJson(response);

  if (!response.ok) {
    throw new Failure(
      lacksOperation(response, call) ? 'unsupported' : 'refused',
      response.status,
      body,
    );
  }
  // A write that was accepted is done, whatever came back with it.
  if (body === undefined && response.status !== 204 && expectsBody(call))
    throw new Failure('unreadable');
  // Some servers write an empty map as null, and an empty list serves for either.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- the wire is trusted to follow the contract
  return (body ?? []) as Answer;
}

/** Fetches a PDF that a record links to. The token goes only to the configured origins. */
export async function downloadPdf(link: string) {
  const { apiUrl, statisticsUrl, translationsUrl } = getConfig();
  const url = toServerUrl(link);
  if (!url) throw new Failure('unreadable');

  const isOurs = [apiUrl, statisticsUrl, translationsUrl].some(
    (base) => new URL(base, window.location.origin).origin === url.origin,
  );
  const request = { method: 'GET', headers: { Accept: 'application/pdf, application/json' } };
  const response = await (isOurs ? sendInSession : send)(url.href, request);
  if (!response.ok) throw new Failure('refused', response.status, await readJson(response));

  const content = await response.blob().catch(noAnswer);
  // A proxy's sign-in page or an app's fallback page comes with a 200 too.
  if (!(await content.slice(0, 1024).text()).includes('%PDF-')) throw new Failure('unreadable');
  return content;
}

type Request = Omit<Call, 'url' | 'params'>;

/** A 401 joins the one shared refresh, and the request is then sent once more. */
async function sendInSession(url: string, request: Request) {
  const tokens = getTokens();
  const response = await send(url, request, tokens?.accessToken);
  if (response.status !== 401 || !tokens) return response;

  await replaceTokens(tokens);
  const fresh = getTokens();
  // A new sign-in may be another person's, who must not be made the sender.
  return fresh?.session === tokens.session ? send(url, request, fresh.accessToken) : response;
}

function send(url: string, { method, data, headers, signal }: Request, token?: string) {
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const isUpload = data instanceof FormData;
  return fetch(url, {
    method,
    // An upload's content type must come from the browser, which knows the boundary.
    headers: { ...headersFor(token), ...(!isUpload && headers) },
    body: isUpload ? data : JSON.stringify(data),
    signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
  }).catch(noAnswer);
}

async function readJson(response: Response): Promise<unknown> {
  const text = await response.text().catch(noAnswer);
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function lacksOperation({ status }: Response, { method, url }: Call) {
  const isCollection = method === 'GET' && !/\/\d+(\/|$)/.test(url);
  return status === 405 || status === 501 || (status === 404 && isCollection);
}

const expectsBody = ({ method, url }: Call) =>
  method === 'GET' || url === '/auth/verify' || SIGN_IN_PATHS.includes(url);
