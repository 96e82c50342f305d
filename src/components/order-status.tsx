import type { OrderStatus } from '@/api/generated/model';
import { type Status, StatusBadge } from '@/ui/values/status-badge';

export const ORDER_STATUSES = {
  new: { label: 'app.product.order_status.new', color: 'blue' },
  'waiting-payment': { label: 'app.product.order_status.waiting_payment', color: 'gray' },
  done: { label: 'app.product.order_status.done', color: 'green' },
  canceled: { label: 'app.product.order_status.canceled', color: 'red' },
} satisfies Record<OrderStatus, Status>;

export const OrderStatusBadge = ({ status }: { status: string }) => (
  <StatusBadge value={status} statuses={ORDER_STATUSES} />
);
