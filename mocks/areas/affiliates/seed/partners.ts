import { createFaker } from '../../../engine/random';
import type { Collections, Records } from '../../../engine/records';
import { slugOf } from '../../customers/seed/customers';
import { addDays } from '../../projects/grants';
import { partnerOf } from '../commissions';

export const WEBSITE = 'https://validesk.example';

const PARTNERS = 15;
/** This many of the partners still wait for approval. */
const APPLICANTS = 3;
const SUSPENDED = 10;
const RATES = [15, 10, 20, 12.5];
const IDLE_CLICKS = 600;
const CLICKED_DAYS = 90;

const LANDING_PAGES = ['/', '/cenik', '/validace-adres', '/api', '/validace-emailu'];
const REFERRERS = [
  'https://blog.example/jak-na-formulare',
  'https://forum-eshopu.example/vlakno/812',
  'https://newsletter.example/',
  undefined,
];

export function seedPartners(
  customers: Collections['customers'],
  now: Date,
): Records['partners'][] {
  const since = customers.reduce(
    (first, { createdAt }) => (createdAt < first ? createdAt : first),
    now.toISOString(),
  );
  return customers.slice(0, PARTNERS).map(({ id: customerId, lastname }, index) => {
    const isApplicant = index >= PARTNERS - APPLICANTS;
    return {
      id: index + 1,
      customerId,
      code: `${slugOf(lastname)}${customerId}`,
      rate: RATES[index % RATES.length] ?? 0,
      state: isApplicant ? 'pending' : index === SUSPENDED ? 'suspended' : 'active',
      createdAt: isApplicant ? addDays(now.toISOString(), index - PARTNERS) : addDays(since, -1),
    };
  });
}

/** One click before each referred registration, plus recent clicks without a registration. */
export function seedClicks(
  { customers, partners, referrals }: Pick<Collections, 'customers' | 'partners' | 'referrals'>,
  now: Date,
): Records['clicks'][] {
  const faker = createFaker('clicks');
  const registeredAt = new Map(customers.map(({ id, createdAt }) => [id, createdAt]));
  const active = partners.filter(({ state }) => state === 'active');

  const fruitful = referrals.flatMap((referral) => {
    const partner = partnerOf(partners, referral);
    const at = registeredAt.get(referral.customerId);
    return partner && at
      ? { partnerId: partner.id, referralId: referral.id, createdAt: addDays(at, -0.01) }
      : [];
  });
  const idle = Array.from({ length: active.length > 0 ? IDLE_CLICKS : 0 }, () => ({
    partnerId: faker.helpers.arrayElement(active).id,
    createdAt: addDays(now.toISOString(), -faker.number.float(CLICKED_DAYS)),
  }));

  return [...fruitful, ...idle]
    .sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt))
    .map((click, index) => ({
      id: index + 1,
      ...click,
      landingPage: WEBSITE + faker.helpers.arrayElement(LANDING_PAGES),
      referrer: faker.helpers.arrayElement(REFERRERS),
    }));
}
