import { createFileRoute, redirect } from '@tanstack/react-router';

export const Route = createFileRoute('/_app/validation/products/')({
  beforeLoad() {
    throw redirect({ to: '/validation/products/products-list', replace: true });
  },
});
