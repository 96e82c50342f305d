import { sleep } from '@/lib/browser';
import { Failure, hasStatus } from '@/lib/failure';
import { observable } from '@/lib/observable';

import type { AuthTokens } from './generated/model';
import type { paths } from './generated/paths';
import { returnLease, takeLease } from './refresh-lease';
import { isRefreshDue, REFRESH_CHECK_INTERVAL_MS, REFRESH_TIMEOUT_MS } from './refresh-timing';
import { send } from './send';
import { getTokens, lastRefreshAt, saveTokens, storedAuth, type Tokens } from './tokens';

/** True from a refresh that failed in an outage until the next one succeeds. */
export const isRefreshInterrupted = observable(false);

const running = new Map<number, Promise<void>>();

const areCurrent = (tokens: Tokens) => getTokens()?.serial === tokens.serial;

/**
 * Refreshes the tokens, once for all requests and tabs. Resolves when they are replaced or the
 * session has ended. Rejects in an outage, which leaves the session unchanged.
 */
export function replaceTokens(stale: Tokens) {
  const refresh =
    running.get(stale.serial) ?? refreshInTurn(stale).finally(() => running.delete(stale.serial));
  running.set(stale.serial, refresh);
  return refresh;
}

async function refreshInTurn(stale: Tokens) {
  while (areCurrent(stale) && !(await takeLease(stale.serial))) await sleep(100);
  if (!areCurrent(stale)) return;

  try {
    const fresh = await requestTokens(stale);
    // Someone may have signed out meanwhile, and must stay signed out.
    if (!areCurrent(stale)) return;
    lastRefreshAt.set(Date.now());
    saveTokens(fresh, stale.session);
  } catch (error) {
    if (!areCurrent(stale)) return;
    if (hasStatus(error, 400, 401, 403, 422)) return storedAuth.set('expired');
    isRefreshInterrupted.set(true);
    await returnLease(stale.serial);
    throw error;
  }
}

async function requestTokens({ refreshToken }: Tokens) {
  if (!refreshToken) throw new Failure('refused', 401);

  const data = await send<AuthTokens>(
    {
      method: 'POST',
      url: '/auth/refresh' satisfies keyof paths,
      data: { token: refreshToken },
      signal: AbortSignal.timeout(REFRESH_TIMEOUT_MS),
    },
    (fetcher) => fetcher(refreshToken),
  );
  if (!data.accessToken) throw new Failure('unreadable');
  // A server that does not rotate the refresh token may leave it out.
  return { ...data, refreshToken: data.refreshToken || refreshToken };
}

/** Refreshes shortly before the access token expires, and again after an outage. */
export function startRefreshTimer() {
  setInterval(() => {
    const tokens = getTokens();
    if (!tokens?.refreshToken) return;
    if (
      isRefreshInterrupted.get() ||
      isRefreshDue(Date.now(), tokens.expiresAt, lastRefreshAt.get())
    ) {
      // The connection notice already shows the failure.
      replaceTokens(tokens).catch(() => undefined);
    }
  }, REFRESH_CHECK_INTERVAL_MS);
}
