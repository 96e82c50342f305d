import { useTranslation } from 'react-i18next';

import type { Order } from '@/api/generated/model';
import { TransferDetails } from '@/components/transfer-details';
import { isOpen, remainingOn, variableSymbolOf } from '@/lib/orders';
import { SectionCard } from '@/ui/layout/section-card';

/** What a customer needs to pay an open order, to be read out or scanned. */
export function TransferCard({ order }: { order: Order }) {
  const { t } = useTranslation();
  if (!isOpen(order) || !order.bankAccount) return null;

  return (
    <SectionCard title={t('admin.orders.transfer')}>
      <TransferDetails
        account={order.bankAccount}
        amount={remainingOn(order)}
        currency={order}
        variableSymbol={variableSymbolOf(order)}
        isPayable
      />
    </SectionCard>
  );
}
