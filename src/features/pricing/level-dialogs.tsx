import { Dialog } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { PriceLevel, PriceLevelInput } from '@/api/generated/model';
import {
  getGetPriceLevelQueryOptions,
  useCreatePriceLevel,
  useUpdatePriceLevel,
} from '@/api/generated/pricing';
import { reread } from '@/api/prefetch';
import type { ActionDialogProps } from '@/components/actions/action';
import { useCreation } from '@/components/actions/use-creation';
import { CURRENCIES } from '@/lib/money';
import { EditDialog } from '@/ui/dialog/edit-dialog';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';

import { describeFields, LevelFields, levelSchema, levelValues } from './level-fields';

/** With `original`, the new level starts with its prices. */
export function NewLevelDialog({
  original,
  onClose,
}: {
  original?: PriceLevel;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const create = useCreatePriceLevel();
  const creation = useCreation('priceLevel', t('admin.levels.created'), (data: PriceLevelInput) =>
    create.mutateAsync({ data: { ...data, copyPricesFrom: original?.id } }),
  );
  const form = useSchemaForm(
    levelSchema,
    levelValues({
      currencyCode: 'CZK',
      ...CURRENCIES.CZK,
      ...original,
      name: original ? t('app.global.copy_of', { name: original.name }) : '',
      countries: [],
      isDefault: false,
      version: undefined,
    }),
  );

  return (
    <FormDialog
      title={t('admin.levels.create')}
      submitLabel={t('app.global.create')}
      size="lg"
      form={form}
      {...creation}
      onClose={onClose}
    >
      {original && (
        <Dialog.Description>
          {t('admin.products.duplicate_text', { name: original.name })}
        </Dialog.Description>
      )}
      <LevelFields form={form} hasPrices={Boolean(original)} />
    </FormDialog>
  );
}

export function EditLevelDialog({ row: level, onClose }: ActionDialogProps<PriceLevel>) {
  const { t } = useTranslation();
  const update = useUpdatePriceLevel();
  const values = levelValues(level);
  const form = useSchemaForm(levelSchema, values);

  return (
    <EditDialog
      title={t('admin.levels.edit')}
      size="lg"
      form={form}
      values={values}
      fields={Object.values(describeFields())}
      reread={async (queryClient) =>
        levelValues(await reread<PriceLevel>(queryClient, getGetPriceLevelQueryOptions(level.id)))
      }
      onSubmit={(data) => update.mutateAsync({ id: level.id, data })}
      savedText={t('admin.levels.saved')}
      onClose={onClose}
    >
      <LevelFields form={form} level={level} hasPrices={level.pricedProducts > 0} />
    </EditDialog>
  );
}
