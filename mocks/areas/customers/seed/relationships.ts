import type { Collections, Records } from '../../../engine/records';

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
