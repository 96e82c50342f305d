import { createFileRoute, redirect } from '@tanstack/react-router';

import { menuFor } from '@/session/menu';

export const Route = createFileRoute('/_app/admin/')({
  beforeLoad({ context }) {
    throw redirect({
      to: menuFor(context.user).find(({ path }) => path === '/admin')?.to ?? '/dashboard',
      replace: true,
    });
  },
});
