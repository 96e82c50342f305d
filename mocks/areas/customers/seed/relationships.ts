import type { Collections, Records } from '../../../engine/records';
import { addDays } from '../../projects/grants';

const NOTES = [
  'Volat raději odpoledne, e-maily nečte.',
  'Faktury chce posílat i účetní.',
  'Zvažuje přechod na roční tarif.',
];

export const seedNotes = (
  customers: Collections['customers'],
  now: Date,
): Records['customerNotes'][] =>
  customers
    .filter(({ id }) => id % 20 === 1)
    .map(({ id: customerId }, index) => ({
      id: index + 1,
      customerId,
      text: NOTES[index % NOTES.length] ?? '',
      author: 'Tomáš Veselý',
      createdAt: addDays(now.toISOString(), -1 - (index % 18)),
    }));

const REFERRERS = 12;
const SELF_REFERRED = 6;
/** The id of a Slovak customer, whose orders give commissions in euros. */
const SLOVAK = 4;

/** The first customers referred one in seven of the later ones. One is a self-referral. */
export const seedReferrals = (customers: Collections['customers']): Records['referrals'][] =>
  customers
    .filter(({ id }) => id === SELF_REFERRED || id === SLOVAK || (id > REFERRERS && id % 7 === 1))
    .map(({ id: customerId }, index) => ({
      id: index + 1,
      customerId,
      referrerId: customerId === SLOVAK ? 1 : ((customerId - 1) % REFERRERS) + 1,
    }));
