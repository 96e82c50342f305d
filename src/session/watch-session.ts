import { isRefreshInterrupted, startRefreshTimer } from '@/api/refresh';
import { storedAuth } from '@/api/tokens';
import { restartAt } from '@/lib/unsaved';

import { shareUnsavedInput } from './unsaved-tabs';

/** Starts the token refresh timer and the sign-out listeners. Call once per tab. */
export function watchSession(onReconnect: () => void) {
  // A sign-out in any tab reloads the page, which discards all caches and pending requests.
  storedAuth.subscribe(() => {
    if (storedAuth.get() === null) restartAt('/auth/login');
  });

  // The back/forward cache can restore a page from before a sign-out.
  window.addEventListener('pageshow', ({ persisted }) => {
    if (persisted) window.location.reload();
  });

  storedAuth.subscribe(() => {
    if (!isRefreshInterrupted.get()) return;
    isRefreshInterrupted.set(false);
    onReconnect();
  });

  shareUnsavedInput();
  startRefreshTimer();
}
