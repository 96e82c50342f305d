import { DAY_MS } from '@/lib/dates';
import { isOpen } from '@/lib/orders';

import type { Collections, Records } from '../../../engine/records';
import { addDays, addMonths, grantsOf, packageOf, tariffFor } from '../grants';
import { ordersByProject } from '../relations';
import { DEMO_DAYS } from './projects';

type Sources = Pick<Collections, 'products' | 'orders' | 'projects'>;
type Project = Records['projects'];
type Draft = Omit<Records['tariffs'], 'id'>;

/** A web or API project starts with a demo, and an application is free for good. */
function firstTariffOf(
  { id: projectId, type, created }: Project,
  { products }: Sources,
): Draft | undefined {
  const codes = [`demo_${type}`, type];
  const productId = products.find(({ code }) => codes.includes(code))?.id;
  if (!productId) return undefined;
  const isDemo = type !== 'application';
  return {
    projectId,
    productId,
    orderId: null,
    isDemo,
    isFree: true,
    isManuallyAssigned: false,
    validFrom: isDemo ? created : null,
    validTo: isDemo ? addDays(created, DEMO_DAYS) : null,
  };
}

/** The seed keeps only the latest orders, so an older yearly plan is seeded as manually assigned. */
function earlierYearOf(
  project: Project,
  { products, orders }: Sources,
  now: Date,
): Draft | undefined {
  if (project.type !== 'web') return undefined;
  const first = ordersByProject(orders, project.id).find(({ type }) => type === 'plan');
  const product = products.find(
    ({ id, billingPeriod }) =>
      billingPeriod === 'year' && (!first || id === first.lines[0]?.productId),
  );
  const ordered = first && addDays(first.createdAt, isOpen(first) ? 14 : 0);
  const validTo =
    ordered ?? new Date(now.getTime() + (2 + (project.id % 28)) * DAY_MS).toISOString();
  const validFrom = addMonths(validTo, -12);
  if (!product || validFrom < project.created) return undefined;
  return {
    orderId: null,
    isDemo: false,
    isFree: false,
    projectId: project.id,
    productId: product.id,
    isManuallyAssigned: true,
    validFrom,
    validTo,
  };
}

export function seedTariffs(sources: Sources, now: Date) {
  const tariffs: Records['tariffs'][] = [];
  for (const project of sources.projects) {
    for (const draft of [firstTariffOf(project, sources), earlierYearOf(project, sources, now)])
      if (draft) tariffs.push({ id: tariffs.length + 1, ...draft });
  }

  const paidUntil = new Map<number, string | null | undefined>();
  for (const order of sources.orders) {
    for (const grant of grantsOf(order, sources.products)) {
      const tariff = tariffFor(tariffs.length + 1, grant, paidUntil.get(grant.projectId));
      paidUntil.set(grant.projectId, tariff.validTo);
      tariffs.push(tariff);
    }
  }
  return tariffs;
}

export const seedCreditPackages = ({
  products,
  tariffs,
}: Pick<Collections, 'products' | 'tariffs'>) =>
  tariffs
    .flatMap((tariff) => {
      const credits = products.find(({ id }) => id === tariff.productId)?.credits;
      return credits ? { tariff, credits } : [];
    })
    .map(({ tariff, credits }, index) => packageOf(index + 1, tariff, credits));
