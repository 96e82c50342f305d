import { Box, Dialog, Flex, SimpleGrid } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { useEraseCustomer, useGetErasurePlan } from '@/api/generated/customers';
import type { Customer, ErasurePart } from '@/api/generated/model';
import type { ActionDialogProps } from '@/components/actions/action';
import { reasonSchema } from '@/components/actions/reason';
import { useRecentRecords } from '@/components/search/recent-records';
import { isTextKey } from '@/i18n/texts';
import { personName } from '@/lib/people';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { toastSuccess } from '@/ui/feedback/toast';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { Figure } from '@/ui/values/values';

function Parts({ title, parts }: { title: string; parts: ErasurePart[] }) {
  const { t } = useTranslation();
  const nameOf = (kind: string) => {
    const key = `admin.privacy.part.${kind}`;
    return isTextKey(key) ? t(key) : kind;
  };
  return (
    <section aria-label={title}>
      <Box as="h3" pb="1" borderBottomWidth="1px" fontWeight="semibold">
        {title}
      </Box>
      <dl>
        {parts.map(({ kind, count }) => (
          <Flex key={kind} justify="space-between" gap="3" pt="1.5">
            <dt>{nameOf(kind)}</dt>
            <dd>
              <Figure value={count} />
            </dd>
          </Flex>
        ))}
      </dl>
    </section>
  );
}

export default function EraseDialog({ row: customer, onClose }: ActionDialogProps<Customer>) {
  const { t } = useTranslation();
  const { id } = customer;
  const plan = useGetErasurePlan(id, { query: { staleTime: 0 } });
  const [, recentRecords] = useRecentRecords();
  const erase = useEraseCustomer();
  const form = useSchemaForm(reasonSchema, { reason: '' });

  return (
    <FormDialog
      title={t('admin.privacy.erase_title', { name: personName(customer) })}
      submitLabel={t('admin.privacy.erase')}
      isDangerous
      size="lg"
      form={form}
      isComplete={plan.isSuccess}
      blockedBy={plan.data?.openOrders ? t('app.product.cause.erasure_open_orders') : undefined}
      onSubmit={(data) => erase.mutateAsync({ id, data })}
      onSaved={() => {
        // Their name may stand beside any of the records that were opened last.
        recentRecords.set([]);
        toastSuccess(t('admin.privacy.erased'));
      }}
      onClose={onClose}
    >
      <Dialog.Description>{t('admin.privacy.erase_text')}</Dialog.Description>
      <QueryContent query={plan} skeleton={<SkeletonRows count={4} />}>
        {({ removed, kept }) => (
          <SimpleGrid columns={{ base: 1, sm: 2 }} gap="6">
            <Parts title={t('admin.privacy.goes')} parts={removed} />
            <Parts title={t('admin.privacy.stays')} parts={kept} />
          </SimpleGrid>
        )}
      </QueryContent>
      <TextField
        control={form.control}
        name="reason"
        label={t('app.global.reason')}
        hint={t('admin.privacy.reason_hint')}
      />
    </FormDialog>
  );
}
