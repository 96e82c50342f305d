import type { Order } from '@/api/generated/model';
import { hasEnded } from '@/lib/tariffs';

import type { Call } from '../../engine/call';
import type { Store } from '../../engine/store';
import { grantsOf, packageOf, tariffFor } from '../projects/grants';
import { endTariff } from '../projects/tariff-dates';
import { keepPastTraffic } from '../statistics/traffic/terms';

export function grantProducts(store: Store, order: Order, now: Date) {
  // An order outlives its project. The money is still invoiced, but there is nothing to give it to.
  if (!store.find('projects', order.project?.id)) return;
  for (const grant of grantsOf(order, store.all('products'))) {
    keepPastTraffic({ store, now }, grant.projectId);
    const paidUntil = store
      .all('tariffs')
      .filter(({ projectId, isDemo }) => projectId === grant.projectId && !isDemo)
      .map(({ validTo }) => validTo ?? '')
      .sort()
      .at(-1);
    const tariff = store.insert('tariffs', (id) => tariffFor(id, grant, paidUntil));
    const credits = grant.quantity * (grant.product.credits ?? 0);
    if (credits) store.insert('creditPackages', (id) => packageOf(id, tariff, credits));
  }
}

export function endGrants(call: Call, { id }: Order) {
  for (const tariff of call.store.all('tariffs'))
    if (tariff.orderId === id && !hasEnded(tariff, call.now)) endTariff(call, tariff);
}
