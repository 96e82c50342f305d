import { useTranslation } from 'react-i18next';

import type { Order } from '@/api/generated/model';
import { useCancelOrder } from '@/api/generated/orders';
import { numberOf } from '@/lib/orders';
import { ConfirmDialog } from '@/ui/dialog/confirm-dialog';
import { toastSuccess } from '@/ui/feedback/toast';

import { whyNotOpen } from './rules';

export function CancelOrderDialog({ order, onClose }: { order: Order; onClose: () => void }) {
  const { t } = useTranslation();
  const cancelOrder = useCancelOrder();
  const number = numberOf(order);
  const closedBecause = whyNotOpen(order);
  return (
    <ConfirmDialog
      title={t('admin.orders.cancel_title', { number })}
      confirmLabel={t('admin.orders.cancel')}
      cancelLabel={t('admin.orders.keep')}
      onConfirm={() => cancelOrder.mutateAsync({ id: order.id })}
      onConfirmed={() => toastSuccess(t('admin.orders.canceled', { number }))}
      blockedBy={closedBecause && t(closedBecause)}
      onClose={onClose}
    >
      {t('admin.orders.cancel_text')}
    </ConfirmDialog>
  );
}
