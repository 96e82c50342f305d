import { waiveOverlimitBody } from '@/api/generated/zod/queues';
import { sumMoney } from '@/lib/money';

import { conflict } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import { indexBy } from '../../../engine/derived';
import { listRows, presentRows } from '../../../engine/listing';
import type { Records } from '../../../engine/records';
import { Store } from '../../../engine/store';
import {
  getBillOverlimitMockHandler,
  getListOverlimitsMockHandler,
  getWaiveOverlimitMockHandler,
} from '../../../generated/queues/queues.msw';
import { issueProforma, overlimitItem } from '../../orders/ordering';
import { referTo } from '../../projects/relations';

/** A billed overlimit counts as open again if its order was canceled. */
export const current = (store: Store, overlimit: Records['overlimits']): Records['overlimits'] =>
  overlimit.state === 'billed' && store.find('orders', overlimit.order?.id)?.status === 'canceled'
    ? { ...overlimit, state: 'open' }
    : overlimit;

const periodOf = ({ projectId, periodFrom }: Records['overlimits']) => `${projectId} ${periodFrom}`;
const overlimitsByPeriod = indexBy(periodOf);

/** The open overlimits of the same project and period, which share one proforma. */
const billedWith = (store: Store, overlimit: Records['overlimits']) =>
  overlimitsByPeriod(store.all('overlimits'), periodOf(overlimit)).filter(
    (other) => current(store, other).state === 'open',
  );

export function overlimitHandlers(call: Call) {
  const { store, id } = call;

  function getOpen() {
    const overlimit = current(store, store.get('overlimits', id));
    if (overlimit.state !== 'open')
      throw conflict('overlimit_settled', `Overlimit ${id} is already ${overlimit.state}.`);
    return overlimit;
  }

  return [
    getListOverlimitsMockHandler(() => {
      const rows = presentRows(store.all('overlimits'), (record) => {
        const { projectId, ...overlimit } = current(store, record);
        const periodAmount = sumMoney(billedWith(store, record).map(({ amount }) => amount));
        return { ...overlimit, periodAmount, project: referTo(store.get('projects', projectId)) };
      });
      return listRows(call, rows, { sorts: { excess: ({ used, limit }) => used - limit } });
    }),

    getBillOverlimitMockHandler(() => {
      const overlimit = getOpen();
      const billed = billedWith(store, overlimit);
      const project = store.get('projects', overlimit.projectId);
      const order = issueProforma(call, {
        project,
        type: 'request',
        items: billed.map(overlimitItem),
        currencyCode: overlimit.currencyCode,
      });
      for (const { id: billedId } of billed)
        store.update('overlimits', billedId, {
          state: 'billed',
          order: { id: order.id, number: order.number },
        });
    }),

    getWaiveOverlimitMockHandler(() => {
      const { reason } = call.body(waiveOverlimitBody);
      store.update('overlimits', getOpen().id, { state: 'waived', waiveReason: reason });
    }),
  ];
}
