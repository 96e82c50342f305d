import type { PriceLevel } from '@/api/generated/model';
import { getDeletePriceLevelMutationOptions } from '@/api/generated/pricing';
import { type Action, deletion } from '@/components/actions/action';
import { byId, mutates } from '@/components/actions/mutates';

import { EditLevelDialog, NewLevelDialog } from './level-dialogs';

export const levelActions: Action<PriceLevel>[] = [
  {
    ...deletion('admin.levels.delete_text'),
    blockedBy: ({ isDefault }) => (isDefault ? 'app.product.cause.default_level' : undefined),
    ...mutates(getDeletePriceLevelMutationOptions, byId),
    leavesTo: { to: '/validation/products/pricing-levels' },
  },
  {
    label: 'app.global.duplicate',
    needs: 'createPriceLevel',
    Dialog: ({ row, onClose }) => <NewLevelDialog original={row} onClose={onClose} />,
  },
  { label: 'app.global.edit', tone: 'primary', needs: 'updatePriceLevel', Dialog: EditLevelDialog },
];
