import { createFileRoute, redirect } from '@tanstack/react-router';

export const Route = createFileRoute('/_app/validation/affiliate/')({
  beforeLoad() {
    throw redirect({ to: '/validation/affiliate/partners', replace: true });
  },
});
