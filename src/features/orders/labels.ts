import type { OrderType, PaymentMethod, PaymentStatus } from '@/api/generated/model';
import { ORDER_STATUSES } from '@/components/order-status';
import type { TextKey } from '@/i18n/texts';
import { labelsOf, type Status } from '@/ui/values/status-badge';

export const STATUS_LABELS = labelsOf(ORDER_STATUSES);

export const TYPE_LABELS = {
  plan: 'app.product.order_type.plan',
  package: 'app.product.order_type.package',
  request: 'app.product.order_type.request',
  custom: 'app.product.order_type.custom',
} satisfies Record<OrderType, TextKey>;

export const METHOD_LABELS = {
  transfer: 'app.product.payment_method.transfer',
  card: 'app.product.payment_method.card',
} satisfies Record<PaymentMethod, TextKey>;

export const PAYMENT_STATUSES = {
  pending: { label: 'app.product.payment_status.pending', color: 'gray' },
  paid: { label: 'app.product.payment_status.paid', color: 'green' },
  failed: { label: 'app.product.payment_status.failed', color: 'red' },
  canceled: { label: 'app.product.payment_status.canceled', color: 'red' },
} satisfies Record<PaymentStatus, Status>;
