import type { CurrencyCode, OrderType, PaymentMethod } from '@/api/generated/model';
import { ORDER_STATUSES } from '@/components/order-status';
import type { TextKey } from '@/i18n/texts';
import { labelsOf } from '@/ui/status-badge';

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

export const CURRENCY_LABELS = {
  CZK: 'app.product.currency.czk',
  EUR: 'app.product.currency.eur',
} satisfies Record<CurrencyCode, TextKey>;
