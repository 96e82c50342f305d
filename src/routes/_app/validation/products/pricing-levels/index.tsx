import { createFileRoute } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { useServerHas } from '@/api/known-abilities';
import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { NewLevelDialog } from '@/features/pricing/level-dialogs';
import { levelList, type LevelListSearch } from '@/features/pricing/level-list';
import { useHolds } from '@/session/current-user';
import { CreateButton } from '@/ui/dialog/create-button';

export const Route = createFileRoute('/_app/validation/products/pricing-levels/')({
  validateSearch: listSearch<LevelListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, levelList, deps),
  component: LevelsPage,
});

function LevelsPage() {
  const { t } = useTranslation();
  const has = useServerHas();
  const create = useHolds('{area}.products') && (
    <CreateButton
      hidden={!has('createPriceLevel')}
      dialog={(close) => <NewLevelDialog onClose={close} />}
    >
      {t('admin.levels.create')}
    </CreateButton>
  );

  return <ListPage list={levelList} actions={create} />;
}
