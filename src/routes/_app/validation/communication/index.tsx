import { createFileRoute, redirect } from '@tanstack/react-router';
export const Route = createFileRoute('/_app/validation/communication/')({
  beforeLoad() {
    throw redirect({ to: '/validation/communication/emails', replace: true });
  },
});
