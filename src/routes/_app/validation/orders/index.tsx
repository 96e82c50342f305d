import { createFileRoute, redirect } from '@tanstack/react-router';

export const Route = createFileRoute('/_app/validation/orders/')({
  beforeLoad() {
    throw redirect({ to: '/validation/orders/list', replace: true });
  },
});
