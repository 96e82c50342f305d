import { chakra, Flex } from '@chakra-ui/react';
import { useDeferredValue } from 'react';
import { useTranslation } from 'react-i18next';

import type { BankAccount } from '@/api/generated/model';
import type { Currency } from '@/lib/money';
import { isSymbol, paymentCode } from '@/lib/qr-payment';
import { Notice } from '@/ui/feedback/notice';
import { CopyText } from '@/ui/values/copy-text';
import { Detail, Details } from '@/ui/values/details';
import { Money } from '@/ui/values/values';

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
      {isPayable && amount ? (
        <PaymentCode
          iban={account.iban}
          holder={account.holder}
          amount={amount}
          currency={currency.currencyCode}
          variableSymbol={variableSymbol}
        />
      ) : null}
      {isPayable && variableSymbol && !isSymbol(variableSymbol) && (
        <Notice status="warning">{t('admin.orders.qr_without_symbol')}</Notice>
      )}
    </Flex>
  );
}

// A scanner needs dark on light, whatever the theme.
const CodeImage = chakra('svg', { base: { boxSize: '36', m: '1.5', bg: 'white', rounded: 'l2' } });

function PaymentCode(payment: Parameters<typeof paymentCode>[0]) {
  const { t } = useTranslation();
  // Encoding is slow, so the page shows first, with the code's place kept.
  if (!useDeferredValue(true, false)) return <CodeImage aria-hidden />;
  const code = paymentCode(payment);
  return (
    <CodeImage
      role="img"
      aria-label={t('admin.orders.qr', { standard: code.standard })}
      viewBox={`0 0 ${code.size} ${code.size}`}
    >
      <path d={code.path} fill="black" shapeRendering="crispEdges" />
    </CodeImage>
  );
}
