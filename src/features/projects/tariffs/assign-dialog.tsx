import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import type { Project, ProjectType } from '@/api/generated/model';
import { useListProducts, useListProductsByProjectType } from '@/api/generated/products';
import { useAssignProduct } from '@/api/generated/projects';
import { assignProductBody } from '@/api/generated/zod/projects';
import { WHOLE_LIST } from '@/api/lists/call-list';
import type { ActionDialogProps } from '@/components/actions/action';
import { says } from '@/i18n/texts';
import { instantOf, localDateTimeOf, today } from '@/lib/dates';
import { hasStatus, isUnsupported } from '@/lib/failure';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { Notice } from '@/ui/feedback/notice';
import { RefreshError } from '@/ui/feedback/query-content';
import { toastSuccess } from '@/ui/feedback/toast';
import { SelectField } from '@/ui/form/choice-fields';
import { DateField } from '@/ui/form/date-fields';
import { formSchema } from '@/ui/form/form-schema';
import { dateTimeField, idField, requiredField } from '@/ui/form/schemas';
import { useSchemaForm } from '@/ui/form/use-schema-form';

const currentMinute = () => instantOf(localDateTimeOf(new Date())).toISOString();

/** The prefilled start means "now", however long the dialog has been open. */
const assignmentSchema = (offeredStart: string) =>
  formSchema(assignProductBody, {
    productId: idField('admin.tariffs.select_product'),
    validFrom: requiredField('admin.tariffs.select_from')
      .pipe(dateTimeField)
      .transform((start) => (start === offeredStart ? currentMinute() : start))
      .refine((start) => start >= currentMinute(), says('app.product.cause.before_now')),
    validTo: requiredField('admin.tariffs.select_to').pipe(dateTimeField),
  }).refine(({ validFrom, validTo }) => validTo > validFrom, {
    path: ['validTo'],
    ...says('app.product.cause.ends_before_start'),
  });

/** The lookup's path is assumed, so fall back to the list of all products. */
function useProductsFor(projectType: ProjectType) {
  const lookup = useListProductsByProjectType({ projectType });
  const isLacking = isUnsupported(lookup.error) || hasStatus(lookup.error, 400, 422);
  const list = useListProducts(
    { ...WHOLE_LIST, filter: { projectType } },
    { query: { enabled: isLacking } },
  );
  return isLacking
    ? { query: list, choices: list.data?.data }
    : { query: lookup, choices: lookup.data };
}

export default function AssignDialog({ row: project, onClose }: ActionDialogProps<Project>) {
  const { t } = useTranslation();
  const products = useProductsFor(project.type);
  const assign = useAssignProduct();
  const [offeredStart] = useState(currentMinute);
  const form = useSchemaForm(assignmentSchema(offeredStart), {
    productId: '',
    validFrom: localDateTimeOf(new Date(offeredStart)),
    validTo: '',
  });

  return (
    <FormDialog
      title={t('admin.tariffs.assign_title')}
      submitLabel={t('admin.tariffs.assign')}
      failureTitle={t('admin.tariffs.assign_failed')}
      form={form}
      onSubmit={(tariff) => assign.mutateAsync({ data: { projectId: project.id, ...tariff } })}
      onSaved={() => toastSuccess(t('admin.tariffs.assigned'))}
      onClose={onClose}
    >
      <SelectField
        control={form.control}
        name="productId"
        label={t('admin.tariffs.product')}
        options={[
          {
            value: '',
            label: t(products.query.isPending ? 'app.global.loading' : 'app.global.choose'),
          },
          ...(products.choices ?? []).map(({ id, name }) => ({ value: String(id), label: name })),
        ]}
      />
      <RefreshError query={products.query} />
      <DateField
        control={form.control}
        name="validFrom"
        label={t('admin.projects.valid_from')}
        min={today()}
        withTime
      />
      <DateField
        control={form.control}
        name="validTo"
        label={t('admin.projects.valid_to')}
        min={today()}
        withTime
      />
      <Notice status="warning">{t('admin.tariffs.assign_warning')}</Notice>
    </FormDialog>
  );
}
