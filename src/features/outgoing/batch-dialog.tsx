import { Dialog } from '@chakra-ui/react';
import { useRef } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';

import type { OutgoingPayment, PaymentBatch } from '@/api/generated/model';
import { useCreatePaymentBatch, useListOutgoingPayments } from '@/api/generated/outgoing';
import { createPaymentBatchBodyPaymentIdsMax } from '@/api/generated/zod/outgoing';
import { WHOLE_LIST } from '@/api/lists/call-list';
import { totalOf } from '@/components/list/bulk/total';
import { fitsBatch } from '@/lib/bank-accounts';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { Modal } from '@/ui/dialog/modal';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { CheckGroupField, joinChoices, splitChoices } from '@/ui/form/check-group-field';
import { SelectField } from '@/ui/form/choice-fields';
import { useSchemaForm } from '@/ui/form/use-schema-form';

import { downloadBatch } from './download-batch';
import { nameOf, warningOf } from './rules';

const schema = z.object({ currency: z.string(), ticked: z.string() });

export default function BatchDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const query = useListOutgoingPayments({ ...WHOLE_LIST, filter: { state: 'due' } });
  if (query.data) return <BatchForm due={query.data.data} onClose={onClose} />;
  return (
    <Modal title={t('admin.outgoing.new_batch')} onDismiss={onClose}>
      <QueryContent query={query} skeleton={<SkeletonRows count={4} />}>
        {() => null}
      </QueryContent>
    </Modal>
  );
}

/** A payment with a warning goes in only if staff tick it. */
function BatchForm({ due, onClose }: { due: OutgoingPayment[]; onClose: () => void }) {
  const { t } = useTranslation();
  const create = useCreatePaymentBatch();
  const made = useRef<PaymentBatch>(undefined);
  const fitting = due.filter(fitsBatch);
  const form = useSchemaForm(schema, {
    currency: fitting.at(-1)?.currencyCode ?? 'CZK',
    ticked: joinChoices(fitting.filter((one) => !warningOf(one)).map(({ id }) => String(id))),
  });
  const [currency, ticked] = useWatch({ control: form.control, name: ['currency', 'ticked'] });
  const offered = due.filter(({ currencyCode }) => currencyCode === currency);
  const chosen = offered.filter(({ id }) => splitChoices(ticked).includes(String(id)));
  const most = createPaymentBatchBodyPaymentIdsMax;

  async function submit() {
    made.current = await create.mutateAsync({ data: { paymentIds: chosen.map(({ id }) => id) } });
  }

  return (
    <FormDialog
      size="md"
      title={t('admin.outgoing.new_batch')}
      submitLabel={t('admin.outgoing.create_batch', { total: chosen.length })}
      form={form}
      onSubmit={submit}
      onSaved={() => made.current && void downloadBatch(made.current)}
      isComplete={chosen.length > 0}
      blockedBy={chosen.length > most ? t('admin.outgoing.over_limit', { most }) : undefined}
      onClose={onClose}
    >
      <SelectField
        control={form.control}
        name="currency"
        label={t('admin.orders.currency')}
        options={[
          { value: 'CZK', label: 'CZK (ABO)' },
          { value: 'EUR', label: 'EUR (SEPA)' },
        ]}
      />
      <CheckGroupField
        control={form.control}
        name="ticked"
        label={t('admin.payments.title')}
        hint={offered.length === 0 ? t('admin.outgoing.none_due') : undefined}
        options={offered.map((payment) => {
          const hint = fitsBatch(payment) ? warningOf(payment) : 'admin.outgoing.no_account';
          return {
            value: String(payment.id),
            label: nameOf(payment),
            hint: hint && t(hint),
            disabled: !fitsBatch(payment),
          };
        })}
      />
      <Dialog.Description role="status" fontWeight="medium">
        {totalOf((payment: OutgoingPayment) => payment.amount)(chosen)}
      </Dialog.Description>
    </FormDialog>
  );
}
