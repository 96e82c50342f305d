import { useTranslation } from 'react-i18next';

import type { Order } from '@/api/generated/model';
import { projectFaultOf } from '@/lib/orders';
import { Notice } from '@/ui/feedback/notice';

/** Shown before an order is paid, if its project is archived or deleted, or may be. */
export function ProjectNotice({ order }: { order: Order }) {
  const { t } = useTranslation();
  const fault = projectFaultOf(order);
  if (fault) return <Notice status="warning">{t(`admin.orders.paying.${fault}`)}</Notice>;
  if (order.projectState) return null;
  return <Notice status="info">{t('admin.orders.paying.project_unknown')}</Notice>;
}
