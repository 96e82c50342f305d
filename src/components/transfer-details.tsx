import { chakra, Flex } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { BankAccount } from '@/api/generated/model';
import type { Currency } from '@/lib/money';
import { paymentCode } from '@/lib/qr-payment';
import { CopyText } from '@/ui/copy-text';
import { Detail, Details } from '@/ui/details';
import { Money } from '@/ui/values';

interface TransferDetailsProps {
  account: BankAccount;
  amount: number | undefined;
  currency: Currency & { currencyCode: string };
  variableSymbol: string | undefined;
  /** Only then is there a code to scan. */
  isPayable: boolean;
}

export function TransferDetails({
  account,
  amount,
  currency,
  variableSymbol,
  isPayable,
}: TransferDetailsProps) {
  const { t } = useTranslation();
  const code =
    isPayable && amount
      ? paymentCode({ iban: account.iban, amount, currency: currency.currencyCode, variableSymbol })
      : undefined;

  return (
    <Flex align="start" justify="space-between" wrap="wrap">
      <Details>
        <Detail label={t('admin.orders.account')}>
          <CopyText text={account.number} />
        </Detail>
        <Detail label={t('admin.orders.iban')}>
          <CopyText text={account.iban} />
        </Detail>
        <Detail label={t('admin.orders.symbol_short')}>
          <CopyText text={variableSymbol} />
        </Detail>
        <Detail label={t('admin.orders.amount')}>
          <Money amount={amount} currency={currency} />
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
  );
}
