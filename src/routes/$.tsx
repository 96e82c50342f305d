import { createFileRoute, redirect } from '@tanstack/react-router';

import { requireSession } from '@/session/guards';

export const Route = createFileRoute('/$')({
  beforeLoad({ location }) {
    if (/^\/auth(\/|$)/.test(location.pathname))
      throw redirect({ to: '/auth/login', replace: true });
    if (!/^\/error(\/|$)/.test(location.pathname)) requireSession(location);
    throw redirect({ to: '/error/404', replace: true });
  },
});
