import { chakra, Flex } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { Order } from '@/api/generated/model';
import { isOpen, variableSymbolOf } from '@/lib/orders';
import { paymentCode } from '@/lib/qr-payment';
import { CopyText } from '@/ui/copy-text';
import { Detail, Details } from '@/ui/details';
import { SectionCard } from '@/ui/section-card';
import { Money } from '@/ui/values';

/** What a customer needs to pay an open order, to be read out or scanned. */
export function TransferCard({ order }: { order: Order }) {
  const { t } = useTranslation();
  const { bankAccount, priceWithVat: amount, currencyCode: currency } = order;
  if (!isOpen(order) || !bankAccount) return null;

  const variableSymbol = variableSymbolOf(order);
  const code = amount
    ? paymentCode({ iban: bankAccount.iban, amount, currency, variableSymbol })
    : undefined;

  return (
    <SectionCard title={t('admin.orders.transfer')}>
      <Flex align="start" justify="space-between" wrap="wrap">
        <Details>
          <Detail label={t('admin.orders.account')}>
            <CopyText text={bankAccount.number} />
          </Detail>
          <Detail label={t('admin.orders.iban')}>
            <CopyText text={bankAccount.iban} />
          </Detail>
          <Detail label={t('admin.orders.symbol_short')}>
            <CopyText text={variableSymbol} />
          </Detail>
          <Detail label={t('admin.orders.amount')}>
            <Money amount={amount} currency={order} />
          </Detail>
        </Details>
        {code && (
          // A scanner needs dark on light, whatever the theme.
          <chakra.svg
            role="img"
            aria-label={t('admin.orders.qr')}
            viewBox={`0 0 ${code.size} ${code.size}`}
            boxSize="36"
            m="1.5"
            bg="white"
            rounded="l2"
          >
            <path d={code.path} fill="black" shapeRendering="crispEdges" />
          </chakra.svg>
        )}
      </Flex>
    </SectionCard>
  );
}
