import type { Collections, Records } from '../../../engine/records';
import { addDays, grantsOf, packageOf, tariffFor } from '../grants';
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

export function seedTariffs(sources: Sources) {
  const tariffs: Records['tariffs'][] = [];
  for (const project of sources.projects) {
    const draft = firstTariffOf(project, sources);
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
