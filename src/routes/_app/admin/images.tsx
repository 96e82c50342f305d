import { createFileRoute } from '@tanstack/react-router';

import { ImagesPage } from '@/features/images/images-page';
import type { Search } from '@/lib/urls';

export const Route = createFileRoute('/_app/admin/images')({
  validateSearch: (search: Search) => search,
  component: ImagesRoute,
});

function ImagesRoute() {
  const navigate = Route.useNavigate();

  return (
    <ImagesPage
      search={Route.useSearch().search ?? ''}
      onSearch={(search) => void navigate({ search: { search }, replace: true })}
    />
  );
}
