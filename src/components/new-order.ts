import { linkOptions } from '@tanstack/react-router';
import { Plus } from 'lucide-react';

import type { Action } from './actions/action';

type Start = Partial<Record<'customerId' | 'projectId' | 'productId', string>>;

/** Leads to the form for a new order, filled in from a record. */
export const newOrder = <Row>(startOf: (row: Row) => Start): Action<Row> => ({
  label: 'admin.sales.title',
  key: 'N',
  icon: Plus,
  needs: 'getOffer',
  linkTo: (row) => linkOptions({ to: '/validation/orders/new', search: startOf(row) }),
});
