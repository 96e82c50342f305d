import type { QueryClient } from '@tanstack/react-query';
import { createRouter } from '@tanstack/react-router';

import { getConfig } from '@/lib/config';
import { parseSearch, stringifySearch } from '@/lib/urls';
import { AwaitingCode, CaughtError } from '@/ui/feedback/error-boundary';
import { SkeletonRows } from '@/ui/feedback/query-content';

import { routeTree } from './route-tree.gen';

/** Route files use the default area. The address bar shows the configured one in its place. */
const ROUTES_AREA = 'validation';

function swapArea({ url }: { url: URL }) {
  const { area } = getConfig();
  url.pathname = url.pathname.replace(/(?<=^\/)[^/]+/, (first) => {
    if (first === area) return ROUTES_AREA;
    return first === ROUTES_AREA ? area : first;
  });
  return url;
}

export const createConsoleRouter = (queryClient: QueryClient) =>
  createRouter({
    routeTree,
    context: { queryClient },
    parseSearch,
    stringifySearch,
    rewrite: getConfig().area === ROUTES_AREA ? undefined : { input: swapArea, output: swapArea },
    scrollRestoration: true,
    defaultPreload: 'intent',
    defaultPreloadDelay: 20,
    // The query client decides what is fresh.
    defaultPreloadStaleTime: 0,
    defaultGcTime: 0,
    // One record's input and dialogs must not carry over to the next.
    defaultRemountDeps: ({ params }: { params: unknown }) => params,
    defaultErrorComponent: CaughtError,
    defaultPendingMinMs: 0,
    defaultPendingComponent: () => (
      <AwaitingCode>
        <SkeletonRows count={8} height="8" />
      </AwaitingCode>
    ),
  });

declare module '@tanstack/react-router' {
  interface Register {
    router: ReturnType<typeof createConsoleRouter>;
  }
}
