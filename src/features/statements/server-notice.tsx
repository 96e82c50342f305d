import { useTranslation } from 'react-i18next';

import type { Order } from '@/api/generated/model';
import { getConfig } from '@/lib/config';
import { isOpen, keepsPayments } from '@/lib/orders';
import { Notice } from '@/ui/feedback/notice';

/** Says what the import assumes, or cannot record, on a server whose orders lack some fields. */
export function ServerNotice({ orders }: { orders: Order[] }) {
  const { t } = useTranslation();
  const open = orders.filter(isOpen);
  const sentences = [
    open.some(({ priceWithVat }) => typeof priceWithVat !== 'number') &&
      t('admin.import.vat_assumed', { rate: getConfig().vatRate }),
    !open.every(keepsPayments) && t('admin.import.no_payment_details'),
    open.some(({ projectState }) => !projectState) && t('admin.orders.paying.project_unknown'),
  ].filter(Boolean);
  return sentences.length > 0 && <Notice status="info">{sentences.join(' ')}</Notice>;
}
