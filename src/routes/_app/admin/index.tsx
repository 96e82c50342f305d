import { createFileRoute, redirect } from '@tanstack/react-router';

import { menuFor } from '@/session/menu';

export const Route = createFileRoute('/_app/admin/')({
  async beforeLoad({ context }) {
    const menu = menuFor(await context.admittedUser);
    throw redirect({
      to: menu.find(({ path }) => path === '/admin')?.to ?? '/dashboard',
      replace: true,
    });
  },
});
