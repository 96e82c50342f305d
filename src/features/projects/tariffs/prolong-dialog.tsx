import { Dialog } from '@chakra-ui/react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';

import type { ProjectProduct } from '@/api/generated/model';
import { useProlongDemo } from '@/api/generated/projects';
import type { RowDialogProps } from '@/components/actions/action';
import { dayOf, endOfDay, parseDay, today } from '@/lib/dates';
import { formatDateTime } from '@/lib/format';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { Notice } from '@/ui/feedback/notice';
import { toastSuccess } from '@/ui/feedback/toast';
import { DateField } from '@/ui/form/date-fields';
import { comingDayField } from '@/ui/form/schemas';
import { useSchemaForm } from '@/ui/form/use-schema-form';

const schema = z.object({ validTo: comingDayField });

export function ProlongDialog({ row: tariff, onClose }: RowDialogProps<ProjectProduct>) {
  const { t } = useTranslation();
  const prolong = useProlongDemo();
  const form = useSchemaForm(schema, { validTo: '' });
  const typed = useWatch({ control: form.control, name: 'validTo' });

  const day = parseDay(typed);
  const shortens = day && tariff.validTo && day >= today() && day < dayOf(tariff.validTo);

  return (
    <FormDialog
      title={t('admin.tariffs.prolong')}
      submitLabel={t('admin.tariffs.prolong_submit')}
      form={form}
      isComplete={typed.trim() !== ''}
      onSubmit={({ validTo }) =>
        prolong.mutateAsync({
          data: {
            projectId: tariff.projectId,
            projectProductId: tariff.id,
            validTo: endOfDay(validTo).toISOString(),
          },
        })
      }
      onSaved={() => toastSuccess(t('admin.tariffs.prolonged'))}
      onClose={onClose}
    >
      {tariff.validTo && (
        <Dialog.Description>
          {t('admin.tariffs.prolong_text', { date: formatDateTime(tariff.validTo) })}
        </Dialog.Description>
      )}
      <DateField
        control={form.control}
        name="validTo"
        label={t('admin.projects.valid_to')}
        hint={t('admin.tariffs.prolong_hint')}
        min={today()}
      />
      {shortens && <Notice status="warning">{t('admin.tariffs.shortens')}</Notice>}
    </FormDialog>
  );
}
