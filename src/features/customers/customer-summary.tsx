import { Box, Skeleton } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { useGetCustomerTotals } from '@/api/generated/customers';
import type { Customer } from '@/api/generated/model';
import { useServerHas } from '@/api/known-abilities';
import { EmailLink } from '@/components/contact-details';
import { describeFailure } from '@/i18n/describe-failure';
import { formatMoney } from '@/lib/money';
import { CopyText } from '@/ui/values/copy-text';
import { Fact, Facts } from '@/ui/values/details';
import { Faint } from '@/ui/values/text';

export function CustomerSummary({ customer }: { customer: Customer }) {
  const { t } = useTranslation();
  const has = useServerHas();
  return (
    <Facts label={t('admin.orders.summary')}>
      <Fact label={t('admin.orders.company')}>{customer.company}</Fact>
      <Fact label={t('app.product.billing.ic')}>
        <CopyText text={customer.ic} />
      </Fact>
      <Fact label={t('app.global.email')}>
        <EmailLink email={customer.email} />
      </Fact>
      <Fact label={t('app.global.phone')}>
        <CopyText text={customer.phone} />
      </Fact>
      {has('getCustomerTotals') && (
        <Fact label={t('admin.customers.amount_due')}>
          <AmountDue customerId={customer.id} />
        </Fact>
      )}
    </Facts>
  );
}

function AmountDue({ customerId }: { customerId: number }) {
  const { t } = useTranslation();
  const { data, error, isPending } = useGetCustomerTotals(customerId);
  if (isPending) return <Skeleton h="4" w="20" my="1" />;
  if (!data) return <Faint title={describeFailure(error)}>{t('app.global.unknown')}</Faint>;

  const owed = (data.currencies ?? []).filter(({ due }) => due > 0);
  if (owed.length === 0) return t('admin.customers.nothing_due');
  return (
    <Box fontWeight="semibold" color={data.overdueOrders > 0 ? 'fg.error' : undefined}>
      {owed.map((totals) => formatMoney(totals.due, totals)).join(' + ')}
    </Box>
  );
}
