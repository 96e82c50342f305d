import type { Failure } from '@/lib/failure';

import type { Call } from './exchange';
import type { paths } from './generated/paths';
import { changesRecords, operationAt } from './operations';
import { replaceTokens } from './refresh';
import type { Fetcher } from './requests';
import { send } from './send';
import { clearTokens, getTokens } from './tokens';
import { sendWrite } from './writes/send-write';

/** orval reads this name to type every hook's error. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars
export type ErrorType<_Body> = Failure;

/** A 401 from these means wrong credentials, not an expired session. */
const SIGN_IN_PATHS: string[] = ['/auth/login', '/login/oauth/google'] satisfies (keyof paths)[];

/** The generated client calls this for every operation but the paged lists. */
export function callApi<Answer>(call: Call) {
  const operation = operationAt(call.method, call.url);
  if (changesRecords(operation)) return sendWrite<Answer>(operation, call, inSession);
  return send<Answer>(
    call,
    SIGN_IN_PATHS.includes(call.url) ? (fetcher) => fetcher(undefined) : inSession,
  );
}

/** Tells the server, and signs out of every tab without waiting for its answer. */
export function signOut() {
  const tokens = getTokens();
  if (tokens) {
    const call = { method: 'POST', url: '/auth/logout' satisfies keyof paths, keepalive: true };
    // The access token may have expired, and there is no time to refresh it.
    send(call, (fetcher) => fetcher(tokens.refreshToken ?? tokens.accessToken)).catch(
      () => undefined,
    );
  }
  clearTokens();
}

/** On a 401, waits for the shared token refresh and sends the request once more. */
export async function inSession(fetcher: Fetcher) {
  const tokens = getTokens();
  const response = await fetcher(tokens?.accessToken);
  if (response.status !== 401 || !tokens) return response;

  await replaceTokens(tokens);
  const fresh = getTokens();
  // Do not resend under a new sign-in, which may be another person's.
  return fresh?.session === tokens.session ? fetcher(fresh.accessToken) : response;
}
