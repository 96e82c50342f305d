import { t } from 'i18next';

import type { PriceLevel } from '@/api/generated/model';
import { getDeletePriceLevelMutationOptions } from '@/api/generated/pricing';
import { type Action, deletion } from '@/components/actions/action';
import { byId, mutates } from '@/components/actions/mutates';
import { withDependents } from '@/components/dependents';
import { countryName } from '@/i18n/labels';

import { EditLevelDialog, NewLevelDialog } from './level-dialogs';

const deleteText = ({ countries, projectCount }: PriceLevel) =>
  withDependents(t('admin.levels.delete_text'), [
    countries.map(countryName).join(', '),
    Boolean(projectCount) && t('admin.levels.dependent_projects', { value: projectCount }),
  ]);

export const levelActions: Action<PriceLevel>[] = [
  {
    label: 'app.global.duplicate',
    isRare: true,
    needs: 'createPriceLevel',
    Dialog: ({ row, onClose }) => <NewLevelDialog original={row} onClose={onClose} />,
  },
  {
    label: 'app.global.edit',
    key: 'E',
    tone: 'primary',
    needs: 'updatePriceLevel',
    Dialog: EditLevelDialog,
  },
  {
    ...deletion(deleteText),
    blockedBy: ({ isDefault }) => (isDefault ? 'app.product.cause.default_level' : undefined),
    ...mutates(getDeletePriceLevelMutationOptions, byId),
    leavesTo: { to: '/validation/products/pricing-levels' },
  },
];
