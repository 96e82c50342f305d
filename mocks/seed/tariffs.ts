import { isOpen } from '@/lib/orders';

import { addDays, addMonths, grantsOf, packageOf, tariffFor } from '../billing/grants';
import { indexBy } from '../derived';
import type { Collections, Records } from '../records';
import { DEMO_DAYS } from './projects';

type Sources = Pick<Collections, 'products' | 'orders' | 'projects'>;
type Project = Records['projects'];
type Draft = Omit<Records['tariffs'], 'id'>;

/** A web or API project starts with a demo, and an application is free for good. */
function firstTariffOf(
  { id: projectId, type, created }: Project,
  { products }: Sources,
): Draft | undefined {
  const productId = products.find(({ code }) => code === `demo_${type}` || code === type)?.id;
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

const ordersByProject = indexBy((order: Records['orders']) => order.project?.id);

/** The seed keeps only the latest orders. A year that was bought before them is assigned by hand. */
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
  const validTo = ordered ?? addDays(now.toISOString(), 2 + (project.id % 28));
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
  const tariffs = sources.projects
    .flatMap((project) =>
      [firstTariffOf(project, sources) ?? [], earlierYearOf(project, sources, now) ?? []].flat(),
    )
    .map((draft, index) => ({ id: index + 1, ...draft }));

  const paidUntil = new Map<number, string | null | undefined>();
  for (const grant of sources.orders.flatMap((order) => grantsOf(order, sources.products))) {
    const tariff = tariffFor(tariffs.length + 1, grant, paidUntil.get(grant.projectId));
    paidUntil.set(grant.projectId, tariff.validTo);
    tariffs.push(tariff);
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
