import { useTranslation } from 'react-i18next';

import { ListPage } from '@/components/list/list-page';
import { useHolds } from '@/session/current-user';
import { CreateButton } from '@/ui/dialog/create-button';

import { NewProductDialog } from './product-dialogs';
import { productLists } from './product-lists';

export function ProductsPage({ of }: { of: keyof typeof productLists }) {
  const { t } = useTranslation();
  const create = useHolds('{area}.products') && (
    <CreateButton
      dialog={(close) => (
        <NewProductDialog projectType={of === 'all' ? 'web' : of} onClose={close} />
      )}
    >
      {t('admin.products.create')}
    </CreateButton>
  );

  return <ListPage list={productLists[of]} actions={create} />;
}
