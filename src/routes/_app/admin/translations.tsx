import { createFileRoute } from '@tanstack/react-router';

import { TranslationsPage } from '@/features/translations/translations-page';
import { loadShippedTexts } from '@/features/translations/use-entries';
import type { Search } from '@/lib/urls';

export const Route = createFileRoute('/_app/admin/translations')({
  validateSearch: (search: Search) => search,
  loader: () => loadShippedTexts(),
  shouldReload: false,
  component: TranslationsRoute,
});

function TranslationsRoute() {
  const navigate = Route.useNavigate();

  return (
    <TranslationsPage
      shipped={Route.useLoaderData()}
      url={Route.useSearch()}
      onChange={(search) => void navigate({ search, replace: true })}
    />
  );
}
