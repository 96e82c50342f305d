import type { ProjectType } from '@/api/generated/model';
import { DAY_MS } from '@/lib/dates';

import { createFaker } from '../../../engine/random';
import type { Records } from '../../../engine/records';
import { domainOf, tradingNameOf } from '../../customers/seed/customers';
import { addDays } from '../grants';
import { DEFAULT_POLICY } from '../plans';

type Project = Records['projects'];

export const DEMO_DAYS = 14;

const HISTORY_DAYS = 800;

/** This many of the first projects never stop buying. */
export const LOYAL_PROJECTS = 24;

/** Traffic is computed on each request, so past this many projects only the first few have any. */
const MOST_WITH_TRAFFIC = 1000;
const FIRST_FEW = 150;

const PURPOSES = {
  web: ['e-shop', 'web', 'B2B portál', 'rezervace'],
  api: ['CRM', 'ERP', 'expedice', 'mobilní aplikace'],
  db: ['zákaznická databáze', 'newsletter'],
  application: ['aplikace'],
};

/** The ids of the edge-case projects. The first four belong to the edge-case customers. */
export const AWKWARD = {
  accents: 1,
  longName: 2,
  leadingZeros: 3,
  reverseCharge: 4,
  formula: 5,
  markup: 6,
  noOwner: 7,
  noInvoiceProfile: 8,
  demoEnding: 9,
  overLimit: 10,
  outOfCredit: 11,
};

/** A quarter of the demos lead to no order. The first projects all buy, so that they have a history. */
export const staysAfterDemo = ({ id, type }: Pick<Project, 'id' | 'type'>) =>
  id <= LOYAL_PROJECTS || id % 4 !== 3 || type === 'db' || type === 'application';

/** Staff archive a demo that led to nothing after some months. */
function lapsedArchiving(
  { id, type, created }: Pick<Project, 'id' | 'type' | 'created'>,
  now: Date,
): Partial<Project> {
  const archivedAt = addDays(created, 60 + (id % 30));
  return !staysAfterDemo({ id, type }) && archivedAt < now.toISOString() ? { archivedAt } : {};
}

const awkwardFields = (now: Date): Record<number, Partial<Project>> => ({
  [AWKWARD.accents]: { alternativeDomains: ['xn--luouk-uva4it5a4g.example'] },
  [AWKWARD.leadingZeros]: { type: 'api' },
  [AWKWARD.formula]: { name: '=1+1' },
  [AWKWARD.markup]: { name: '<b>bold</b>' },
  [AWKWARD.noOwner]: { ownerId: null },
  [AWKWARD.noInvoiceProfile]: { invoiceProfileId: null },
  [AWKWARD.demoEnding]: { created: addDays(now.toISOString(), 1 - DEMO_DAYS) },
  [AWKWARD.overLimit]: { peakRequests: 520 },
  [AWKWARD.outOfCredit]: { type: 'api', peakRequests: 260 },
});

/** Settings that staff would have changed, on a few of the projects. */
function settingsOf(id: number, type: ProjectType, now: Date): Partial<Project> {
  const afterExpiry = id % 12 === 0 ? 'grace' : id % 13 === 0 && type === 'web' ? 'free' : 'stop';
  return {
    internal: id % 97 === 0,
    archivedAt: id % 53 === 0 ? addDays(now.toISOString(), -0.5 - (id % 11) * 0.37) : null,
    expiryPolicy: { ...DEFAULT_POLICY, afterExpiry, proformaDaysAhead: id % 4 === 0 ? 14 : null },
  };
}

const TYPE_WEIGHTS = [
  { value: 'web', weight: 60 },
  { value: 'api', weight: 30 },
  { value: 'db', weight: 8 },
  { value: 'application', weight: 2 },
] as const;

export function seedProjects(count: number, now: Date, customers: readonly Records['customers'][]) {
  const faker = createFaker('projects');
  const awkward = awkwardFields(now);
  if (customers.length === 0) return [];

  const lastWithTraffic = count > MOST_WITH_TRAFFIC ? FIRST_FEW : count;
  const usedDomains = new Set<string>();
  function freeDomain(domain: string, id: number) {
    if (usedDomains.has(domain)) return `web${id}.${domain}`;
    usedDomains.add(domain);
    return domain;
  }

  return Array.from({ length: count }, (_, index): Project => {
    const id = index + 1;
    const owner = customers[index] ?? faker.helpers.arrayElement(customers);
    const isAwkward = id <= AWKWARD.outOfCredit;
    const type = isAwkward
      ? (awkward[id]?.type ?? 'web')
      : faker.helpers.weightedArrayElement(TYPE_WEIGHTS);
    const ownerAgeInDays = (now.getTime() - Date.parse(owner.createdAt)) / DAY_MS;
    const ageInDays =
      Math.min(ownerAgeInDays, HISTORY_DAYS) * faker.number.float({ min: 0.25, max: 0.95 });
    const created = new Date(now.getTime() - ageInDays * DAY_MS).toISOString();
    const hasTraffic = (type === 'web' || type === 'api') && id <= lastWithTraffic;

    return {
      id,
      name: `${tradingNameOf(owner.company)} – ${faker.helpers.arrayElement(PURPOSES[type])}`,
      type,
      created,
      ownerId: owner.id,
      invoiceProfileId: owner.id,
      automaticRenewal: type === 'web' && faker.datatype.boolean(0.7),
      internal: false,
      ...settingsOf(id, type, now),
      ...lapsedArchiving({ id, type, created }, now),
      ...(id > LOYAL_PROJECTS &&
        id % 14 === 0 && { slowsAt: now.getTime() - (18 + (id % 15)) * DAY_MS }),
      peakRequests: hasTraffic ? Math.round(2 + 260 * faker.number.float() ** 9) : 0,
      ...(type === 'api' && { apiKeyLimit: faker.helpers.arrayElement([0, 0, 3, 10]) }),
      ...(type === 'web' && {
        url: `https://${freeDomain(domainOf(owner.company), id)}`,
        alternativeDomains: [],
        allowIframe: faker.datatype.boolean(0.15),
        learningMode: faker.datatype.boolean(0.1),
      }),
      ...awkward[id],
    };
  });
}
