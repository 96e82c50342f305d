import { Dialog } from '@chakra-ui/react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

import type { ProjectProduct } from '@/api/generated/model';
import { useProlongDemo } from '@/api/generated/projects';
import { prolongDemoBody } from '@/api/generated/zod/projects';
import type { ActionDialogProps } from '@/components/actions/action';
import { dayOf, parseDay, today } from '@/lib/dates';
import { formatDateTime } from '@/lib/format';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { Notice } from '@/ui/feedback/notice';
import { toastSuccess } from '@/ui/feedback/toast';
import { DateField } from '@/ui/form/date-fields';
import { formSchema } from '@/ui/form/form-schema';
import { lastDayField } from '@/ui/form/schemas';
import { useSchemaForm } from '@/ui/form/use-schema-form';

const schema = formSchema(prolongDemoBody, { validTo: lastDayField });

export default function ProlongDialog({ row: tariff, onClose }: ActionDialogProps<ProjectProduct>) {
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
          data: { projectId: tariff.projectId, projectProductId: tariff.id, validTo },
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
