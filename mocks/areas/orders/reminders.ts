import { dayOf } from '@/lib/dates';
import { isOverdue } from '@/lib/orders';

import { conflict } from '../../../contract/refusal';
import type { Call } from '../../engine/call';
import { queueEmail } from '../communication/mail/outbox';
import { TEMPLATES } from '../communication/mail/templates';

export function remind(call: Call, id: number) {
  const { store, now } = call;
  const order = store.get('orders', id);
  const { customer, remindedAt } = order;
  if (!isOverdue(order, dayOf(now))) throw conflict('not_overdue', `Order ${id} is not overdue.`);
  if (remindedAt && dayOf(remindedAt) === dayOf(now))
    throw conflict('reminded_today', `Order ${id} has had a reminder today.`);
  if (!customer?.email) throw conflict('no_recipient', `Order ${id} has nobody to remind.`);

  store.update('orders', id, { remindedAt: now.toISOString() });
  queueEmail(call, {
    customerId: customer.id,
    recipient: customer.email,
    ...TEMPLATES.reminder(order),
  });
}
