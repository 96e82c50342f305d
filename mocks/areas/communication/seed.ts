import type { Collections, Records } from '../../engine/records';
import { addDays } from '../projects/grants';
import { noise } from '../statistics/traffic/noise';
import { TEMPLATES } from './mail/templates';

type Unnumbered<Name extends 'emails' | 'sms'> = Omit<Records[Name], 'id'>;

/** Only this many of the latest customers and orders get messages. */
const KEPT = 1500;
const BOUNCING_DAYS = 60;

/** The latest message has not left yet. */
const numbered = <Message extends { createdAt: string }>(messages: Message[]) =>
  messages
    .sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt))
    .map((message, index, { length }) => ({
      id: index + 1,
      ...message,
      ...(index === length - 1 && { state: 'queued' as const }),
    }));

/** Has a script and a tracking pixel, which the preview must not run or load. */
const NEWSLETTER_HTML = `<style>h1 { color: #b45309 }</style>
<h1>Novinky ve Validesku</h1>
<p style="font-style: italic">Našeptávač adres nově zná i slovenské obce.</p>
<p><a href="https://newsletter.example/odhlasit">Odhlásit odběr</a></p>
<script>document.body.textContent = 'The script ran.'</script>
<img src="https://tracker.example/open.gif" width="1" height="1" alt="" onerror="alert(1)">`;

function orderEmails(order: Records['orders']) {
  const { customer, createdAt, paidAt, proformaNumber } = order;
  if (!customer?.email) return [];
  const to = { customerId: customer.id, recipient: customer.email };
  return [
    ...(proformaNumber ? [{ ...to, createdAt, ...TEMPLATES.proforma(order) }] : []),
    ...(paidAt ? [{ ...to, createdAt: paidAt, ...TEMPLATES.invoice(order) }] : []),
  ];
}

export function seedEmails(
  {
    customers,
    orders,
    projects,
    invitations,
  }: Pick<Collections, 'customers' | 'orders' | 'projects' | 'invitations'>,
  now: Date,
): Records['emails'][] {
  const bouncingSince = addDays(now.toISOString(), -BOUNCING_DAYS);
  const projectsById = new Map(projects.map((project) => [project.id, project]));
  const to = ({ id, email }: Records['customers']) => ({ customerId: id, recipient: email });
  const emails = [
    ...customers.slice(-KEPT).map((customer) => ({
      ...to(customer),
      createdAt: customer.createdAt,
      ...TEMPLATES.welcome(),
    })),
    ...orders.slice(-KEPT).flatMap(orderEmails),
    ...customers.slice(0, 1).map((customer) => ({
      ...to(customer),
      createdAt: addDays(now.toISOString(), -2),
      template: 'newsletter',
      subject: 'Novinky ve Validesku',
      text: 'Našeptávač adres nově zná i slovenské obce.',
      html: NEWSLETTER_HTML,
    })),
  ];

  const invited = invitations
    .slice(-KEPT)
    .flatMap(({ projectId, email, sentAt }): Unnumbered<'emails'> | [] => {
      const project = projectsById.get(projectId);
      if (!project) return [];
      return {
        recipient: email,
        createdAt: sentAt,
        state: 'delivered',
        ...TEMPLATES.invitation(project),
      };
    });

  return numbered([
    ...invited,
    ...emails.map((email, index): Unnumbered<'emails'> => {
      if (email.customerId % 60 === 5 && email.createdAt > bouncingSince)
        return { ...email, state: 'bounced' };
      const luck = noise(index, 7);
      return { ...email, state: luck < 0.01 ? 'failed' : luck < 0.05 ? 'sent' : 'delivered' };
    }),
  ]);
}

/** A text message went out for each proforma on its due day, unless it was paid by then. */
function dueMessages(orders: Collections['orders'], now: Date) {
  return orders.flatMap(
    ({ id, customer, dueAt, paidAt, proformaNumber }): Unnumbered<'sms'> | [] => {
      if (!customer?.phone || !dueAt || dueAt > now.toISOString() || paidAt) return [];
      const text = `Zálohová faktura ${proformaNumber ?? ''} je dnes splatná. Bez úhrady se validace zastaví. Validesk`;
      return {
        createdAt: dueAt,
        customerId: customer.id,
        number: customer.phone,
        text,
        state: id % 9 === 0 ? 'failed' : id % 9 === 1 ? 'sent' : 'delivered',
      };
    },
  );
}

const verifications = (customers: Collections['customers']) =>
  customers.flatMap(({ id, phone, createdAt }): Unnumbered<'sms'> | [] =>
    phone && id % 5 === 1
      ? {
          createdAt,
          customerId: id,
          number: phone,
          text: 'Vas telefon je overen. Validesk',
          state: 'delivered',
        }
      : [],
  );

export const seedSms = (
  { customers, orders }: Pick<Collections, 'customers' | 'orders'>,
  now: Date,
): Records['sms'][] =>
  numbered([...verifications(customers.slice(-KEPT)), ...dueMessages(orders.slice(-KEPT), now)]);
