import { addDays, creditPackageFor, grantsOf, tariffFor } from '../billing/grants';
import type { Collections, Records } from '../records';
import { AWKWARD, DEMO_DAYS } from './projects';
import { createFaker } from './random';

type Sources = Pick<Collections, 'products' | 'orders'>;

const allGrants = ({ orders, products }: Sources) =>
  orders.flatMap((order) => grantsOf(order, products));

export function seedTariffs(sources: Sources & Pick<Collections, 'projects'>) {
  const tariffs: Records['tariffs'][] = [];

  for (const project of sources.projects) {
    const demo = sources.products.find(({ code }) => code === `demo_${project.type}`);
    if (!demo) continue;
    tariffs.push({
      id: tariffs.length + 1,
      productId: demo.id,
      projectId: project.id,
      orderId: null,
      validFrom: project.created,
      validTo: addDays(project.created, DEMO_DAYS),
      isDemo: true,
      isFree: true,
      isManuallyAssigned: false,
    });
  }

  const paidUntil = new Map<number, string | null | undefined>();
  for (const grant of allGrants(sources)) {
    const tariff = tariffFor(tariffs.length + 1, grant, paidUntil.get(grant.projectId));
    paidUntil.set(grant.projectId, tariff.validTo);
    tariffs.push(tariff);
  }
  return tariffs;
}

/** A project has used up all but its newest package. */
export function seedCreditPackages(sources: Sources) {
  const faker = createFaker('creditPackages');
  const grants = allGrants(sources).filter(({ product }) => product.credits);
  const newest = new Map(grants.map((grant) => [grant.projectId, grant]));

  return grants.map((grant, index) => {
    const bought = creditPackageFor(index + 1, grant);
    const hasCredit =
      newest.get(grant.projectId) === grant && grant.projectId !== AWKWARD.outOfCredit;
    return {
      ...bought,
      remaining: hasCredit ? faker.number.int({ min: 1, max: bought.credits }) : 0,
    };
  });
}
