import { derived, indexBy } from '../../engine/derived';
import type { Collections, Records } from '../../engine/records';
import type { Store } from '../../engine/store';
import { FREE_PLAN_CODE, planOf } from '../projects/plans';

type Product = Records['products'];

const tariffsByProduct = indexBy((tariff: Records['tariffs']) => tariff.productId);
const projectsByExpiry = indexBy(
  (project: Records['projects']) => project.expiryPolicy?.afterExpiry,
);
const withRenewals = derived((projects: Collections['projects']) =>
  projects.filter(({ renewalProducts }) => renewalProducts?.length),
);

/** No tariff names the free plan: a project moves to it by its expiry policy. */
export const movingTo = (store: Store, { code }: Product) =>
  code === FREE_PLAN_CODE ? projectsByExpiry(store.all('projects'), 'free') : [];

export const isSold = (store: Store, id: number) =>
  tariffsByProduct(store.all('tariffs'), id).length > 0 ||
  store.all('orders').some(({ lines }) => lines.some(({ productId }) => productId === id));

export function countAwaiting(store: Store, product: Product) {
  const renewing = withRenewals(store.all('projects')).filter(({ renewalProducts }) =>
    renewalProducts?.includes(product.id),
  );
  return new Set([...renewing, ...movingTo(store, product)]).size;
}

export function countSubscribers(store: Store, product: Product, now: Date) {
  const instant = now.toISOString();
  const byTariff = tariffsByProduct(store.all('tariffs'), product.id)
    .filter(
      ({ validFrom, validTo }) => (!validTo || validTo > instant) && (validFrom ?? '') <= instant,
    )
    .flatMap(({ projectId }) => store.find('projects', projectId) ?? []);
  const moved = movingTo(store, product).filter(
    (project) => planOf(store, project, now)?.product === product,
  );
  return new Set([...byTariff, ...moved]).size;
}
