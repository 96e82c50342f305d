import type { Offer, Sale } from '@/api/generated/model';
import { dayOf } from '@/lib/dates';
import { toMinorUnits } from '@/lib/money';
import { linePrice } from '@/lib/sales';
import { lastTariff } from '@/lib/tariffs';

import { conflict, invalid } from '../../../contract/refusal';
import type { Call } from '../../engine/call';
import type { Records } from '../../engine/records';
import type { Store } from '../../engine/store';
import { queueEmail } from '../communication/mail/outbox';
import { TEMPLATES } from '../communication/mail/templates';
import { currencyOf, levelFor, levelOf, priceAt } from '../pricing/prices';
import { tariffsOf } from '../projects/relations';
import { grossOf } from './balance';
import { issueProforma, itemOf, partiesTo, vatRateOf } from './ordering';

function suggestFor(store: Store, project: Records['projects'], products: Offer['products']) {
  const last = lastTariff(tariffsOf(store, project.id));
  const [cheapest] = products.toSorted((a, b) => a.price - b.price);
  return (products.find(({ id }) => id === last?.productId) ?? cheapest)?.id;
}

export function offerFor(store: Store, project: Records['projects'] | undefined): Offer {
  const level = project ? levelOf(store, project) : levelFor(store.all('priceLevels'), undefined);
  const parties = project && partiesTo(store, project);
  const products = store.all('products').flatMap(({ id, name, nameCs, state, projectType }) => {
    const price = priceAt(store.all('prices'), level, id)?.price;
    const fits = state !== 'retired' && (!project || projectType === project.type);
    return fits && price ? { id, name, nameCs, price } : [];
  });
  return {
    ...currencyOf(level),
    vatRate: vatRateOf(parties?.billing),
    customer: parties?.customer,
    billing: parties?.billing,
    products,
    suggestedProductId: project && suggestFor(store, project, products),
  };
}

export function sell(call: Call, { projectId, discount, dueAt, ...sale }: Sale) {
  const { store, now } = call;
  const project = store.get('projects', projectId);
  const offer = offerFor(store, project);
  if (dayOf(dueAt) < dayOf(now))
    throw invalid({ field: 'dueAt', code: 'before_today', message: 'must not be before today' });

  const sold = sale.items.map(({ productId, quantity }, index) => {
    const price = offer.products.find(({ id }) => id === productId)?.price;
    if (price === undefined)
      throw invalid({
        field: `items.${index}.productId`,
        code: 'not_offered',
        message: 'must be for sale to this project',
      });
    const product = store.get('products', productId);
    const item = { ...itemOf(product, linePrice(price, quantity, discount?.percent)), quantity };
    return { item, isPlan: product.productType === 'plan' };
  });
  const { id } = issueProforma(call, {
    ...currencyOf(levelOf(store, project)),
    project,
    type: sold.some(({ isPlan }) => isPlan) ? 'plan' : 'package',
    items: sold.map(({ item }) => item),
  });
  const order = store.update('orders', id, {
    discount,
    dueAt: new Date(dueAt).toISOString(),
    seen: true,
  });

  if (toMinorUnits(sale.priceWithVat ?? grossOf(order)) !== toMinorUnits(grossOf(order)))
    throw conflict('price_changed', `The total is now ${grossOf(order)}.`);
  if (sale.sendsProforma && order.customer?.email)
    queueEmail(call, {
      customerId: order.customer.id,
      recipient: order.customer.email,
      ...TEMPLATES.proforma(order),
    });
  return order;
}
