import { formatMoney } from '@/lib/money';

import type { Records } from '../../../engine/records';
import { owedOn } from '../../orders/balance';
import { relateTo } from '../../projects/relations';

type Order = Records['orders'];

const letter = (...paragraphs: string[]) =>
  ['Dobrý den,', ...paragraphs, 'Váš Validesk'].join('\n\n');

const howToPay = (order: Order) =>
  `Částka: ${formatMoney(owedOn(order), order)}\nVariabilní symbol: ${order.variableSymbol ?? ''}`;

export const TEMPLATES = {
  welcome: () => ({
    template: 'welcome',
    subject: 'Vítejte ve Validesku',
    text: letter('váš účet je připraven. První projekt můžete 14 dní zkoušet zdarma.'),
  }),
  registration: () => ({
    template: 'registration',
    subject: 'Dokončete svou registraci',
    text: letter('k dokončení registrace zbývá poslední krok. Odkaz platí sedm dní.'),
  }),
  invitation: ({ id, name }: Records['projects']) => ({
    template: 'invitation',
    subject: `Pozvánka do projektu ${name}`,
    text: letter(`zveme vás do týmu projektu ${name}. Pozvánku přijmete po přihlášení.`),
    related: { type: 'project' as const, id, name },
  }),
  proforma: (order: Order) => ({
    template: 'proforma',
    subject: `Zálohová faktura ${order.proformaNumber ?? ''}`,
    text: letter('děkujeme za objednávku. Uhraďte ji prosím převodem.', howToPay(order)),
    related: relateTo(order),
  }),
  reminder: (order: Order) => ({
    template: 'reminder',
    subject: `Připomínka platby objednávky ${order.number ?? ''}`,
    text: letter(
      'vaše objednávka je po splatnosti. Uhraďte ji prosím co nejdříve.',
      howToPay(order),
    ),
    related: relateTo(order),
  }),
  invoice: (order: Order) => ({
    template: 'invoice',
    subject: `Faktura ${order.invoiceNumber ?? ''}`,
    text: letter('platbu jsme přijali. Fakturu najdete ve svém účtu.'),
    related: relateTo(order),
  }),
};
