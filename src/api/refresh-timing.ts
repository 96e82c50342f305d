export const REFRESH_CHECK_INTERVAL_MS = 10_000;
export const REFRESH_TIMEOUT_MS = 15_000;

const REFRESH_AHEAD_MS = 30_000;
const LEAST_REFRESH_GAP_MS = 60_000;

/** The server sends epoch seconds, or a lifetime in seconds. */
export const expiryTime = (expiresAt: number, now: number) =>
  (expiresAt < 1e9 ? now : 0) + (expiresAt || 0) * 1000;

export function isRefreshDue(now: number, expiresAt: number, lastRefreshAt: number | null) {
  // `abs`, because the last refresh is in the future if the clock was set back.
  const isRested = lastRefreshAt === null || Math.abs(now - lastRefreshAt) >= LEAST_REFRESH_GAP_MS;
  return isRested && expiresAt - now <= REFRESH_AHEAD_MS;
}
