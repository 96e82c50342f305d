import type { QueryClient } from '@tanstack/react-query';
import { createRootRouteWithContext } from '@tanstack/react-router';

import { StartFailurePage } from '@/shell/error-pages';

export const Route = createRootRouteWithContext<{ queryClient: QueryClient }>()({
  errorComponent: StartFailurePage,
});
