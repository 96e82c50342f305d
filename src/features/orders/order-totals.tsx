import { Box, Flex } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { type Currency, subtractMoney } from '@/lib/money';
import { Money } from '@/ui/values/values';

interface OrderTotalsProps {
  net: number | undefined;
  gross: number | undefined;
  isReverseCharge: boolean | undefined;
  currency: Currency;
}

export function OrderTotals({ net, gross, isReverseCharge, currency }: OrderTotalsProps) {
  const { t } = useTranslation();
  const totals = [
    { label: t('admin.orders.total_without_vat'), amount: net },
    {
      label: t(isReverseCharge ? 'admin.orders.vat_reverse_charge' : 'admin.orders.vat'),
      amount: gross && subtractMoney(gross, net ?? 0),
    },
    { label: t('admin.orders.total_with_vat'), amount: gross },
    // A form that is not filled in yet keeps all three rows.
  ].filter(({ amount }) => amount !== undefined || net === undefined);

  return (
    <Box as="dl" px="4" py="2" borderTopWidth="1px" fontSize="table">
      {totals.map(({ label, amount }) => (
        <Flex
          key={label}
          justify="space-between"
          maxW="xs"
          ms="auto"
          py="1"
          _last={{ fontWeight: 'semibold' }}
        >
          <dt>{label}</dt>
          <dd>
            <Money amount={amount} currency={currency} />
          </dd>
        </Flex>
      ))}
    </Box>
  );
}
