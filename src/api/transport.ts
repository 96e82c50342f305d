import type { Failure } from '@/lib/failure';

import type { Call } from './exchange';
import type { paths } from './generated/paths';
import { replaceTokens } from './refresh';
import { type Fetcher, send } from './send';
import { getTokens } from './tokens';

/** orval reads this name to type every hook's error. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars
export type ErrorType<_Body> = Failure;

/** A 401 from these means wrong credentials, not an expired session. */
const SIGN_IN_PATHS: string[] = ['/auth/login', '/login/oauth/google'] satisfies (keyof paths)[];

/** The generated client calls this for every operation but the paged lists. */
export const callApi = <Answer>(call: Call) =>
  send<Answer>(
    call,
    SIGN_IN_PATHS.includes(call.url) ? (fetcher) => fetcher(undefined) : inSession,
  );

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
