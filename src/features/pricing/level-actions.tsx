import { t } from 'i18next';

import type { PriceLevel } from '@/api/generated/model';
import { useDeletePriceLevel } from '@/api/generated/pricing';
import type { RowAction } from '@/components/actions/action';
import { DeleteDialog } from '@/components/actions/delete-dialog';

import { EditLevelDialog, NewLevelDialog } from './level-dialogs';

export const levelActions: RowAction<PriceLevel>[] = [
  {
    label: 'app.global.delete',
    tone: 'danger',
    blockedBy: ({ isDefault }) => (isDefault ? 'app.product.cause.default_level' : undefined),
    needs: 'deletePriceLevel',
    Dialog: ({ row: { id, name }, onClose }) => (
      <DeleteDialog
        id={id}
        name={name}
        useDelete={useDeletePriceLevel}
        list={{ to: '/validation/products/pricing-levels' }}
        onClose={onClose}
      >
        {t('admin.levels.delete_text')}
      </DeleteDialog>
    ),
  },
  {
    label: 'app.global.duplicate',
    needs: 'createPriceLevel',
    Dialog: ({ row, onClose }) => <NewLevelDialog original={row} onClose={onClose} />,
  },
  { label: 'app.global.edit', tone: 'primary', needs: 'updatePriceLevel', Dialog: EditLevelDialog },
];
