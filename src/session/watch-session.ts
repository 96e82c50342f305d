import { isRefreshInterrupted, startRefreshTimer } from '@/api/refresh';
import { storedAuth } from '@/api/tokens';
import { restartAt } from '@/lib/unsaved';

/** What the session needs on every page, for as long as the tab lives. */
export function watchSession(onReconnect: () => void) {
  // Signing out, in any tab, ends in a fresh page: no cache or late answer can outlive that.
  storedAuth.subscribe(() => {
    if (storedAuth.get() === null) restartAt('/auth/login');
  });

  // Back can revive a page that slept through a sign-out.
  window.addEventListener('pageshow', ({ persisted }) => {
    if (persisted) window.location.reload();
  });

  storedAuth.subscribe(() => {
    if (!isRefreshInterrupted.get()) return;
    isRefreshInterrupted.set(false);
    onReconnect();
  });

  startRefreshTimer();
}
