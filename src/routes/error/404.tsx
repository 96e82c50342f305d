import { createFileRoute } from '@tanstack/react-router';

import { ErrorPage } from '@/shell/error-pages';

export const Route = createFileRoute('/error/404')({
  component: () => <ErrorPage status={404} />,
});
