// A type test: `npm run typecheck` fails if a line that is marked as an error compiles.
import { linkOptions } from '@tanstack/react-router';

import { defineList } from '@/components/list/list';
import { orderFilters, orderList } from '@/features/orders/order-list';

const to = '/validation/orders/list';

linkOptions({ to });
linkOptions({ to, search: { status: 'done', seen: 'no', paid: 'today', sort: 'paidAt' } });
// @ts-expect-error -- no such filter
linkOptions({ to, search: { state: 'done' } });
// @ts-expect-error -- no such status
linkOptions({ to, search: { status: 'finished' } });
// @ts-expect-error -- a yes-or-no filter is `yes` or `no`
linkOptions({ to, search: { seen: 'false' } });
// @ts-expect-error -- no such period
linkOptions({ to, search: { paid: 'tomorrow' } });
// @ts-expect-error -- no such sort
linkOptions({ to, search: { sort: 'colour' } });
// @ts-expect-error -- a view is linked by its filters
linkOptions({ to, search: { view: 'unseen' } });
// @ts-expect-error -- the operation has this filter, but this list does not offer it
linkOptions({ to: '/validation/orders/payments', search: { seen: 'no' } });

export const withViews: typeof orderList = defineList({
  ...orderList,
  filters: orderFilters,
  views: [
    { label: 'admin.list.all', filters: { status: 'done' } },
    // @ts-expect-error -- no such status
    { label: 'admin.list.all', filters: { status: 'finished' } },
    // @ts-expect-error -- no such filter
    { label: 'admin.list.all', filters: { state: 'done' } },
  ],
});
