import { t } from 'i18next';

import type { Invoice, InvoiceKind } from '@/api/generated/model';
import { labelOf } from '@/i18n/labels';
import type { TextKey } from '@/i18n/texts';

export const KIND_LABELS = {
  invoice: 'admin.orders.invoice',
  'credit-note': 'admin.orders.credit_note',
  proforma: 'admin.orders.proforma',
} satisfies Record<InvoiceKind, TextKey>;

export const kindOf = ({ kind, isCanceled }: Invoice) =>
  isCanceled ? t('admin.invoices.canceled') : labelOf(KIND_LABELS, kind);
