import { formatDay } from '@/lib/format';
import type { Column } from '@/ui/table/column';
import { Numeric, TwoLines } from '@/ui/values/text';
import { Clipped, Dash } from '@/ui/values/values';

import { LineCell } from '../line-cell';
import type { Row } from '../matching/row';
import { describeReason, formatMinor } from '../wording';
import { OrderCell } from './order-cell';

export const MOVEMENT_COLUMNS: Column<Row>[] = [
  {
    id: 'line',
    header: 'admin.import.line',
    cell: ({ movement }) => <LineCell place={movement} />,
  },
  {
    id: 'day',
    header: 'admin.import.role.day',
    cell: ({ movement }) => <Numeric>{formatDay(movement.day)}</Numeric>,
  },
  {
    id: 'party',
    header: 'admin.import.party',
    cell: ({ movement }) => (
      <TwoLines width="11rem">
        <Clipped text={movement.name || movement.account} />
        {movement.message && <Clipped text={movement.message} />}
      </TwoLines>
    ),
  },
  {
    id: 'symbol',
    header: 'admin.orders.symbol_short',
    cell: ({ movement }) => (movement.symbol ? <Numeric>{movement.symbol}</Numeric> : <Dash />),
  },
  {
    id: 'amount',
    header: 'admin.orders.amount',
    layout: 'end',
    cell: ({ movement }) => (
      <Numeric>{formatMinor(movement.minorAmount, movement.currency)}</Numeric>
    ),
  },
];

export const ORDER_COLUMN: Column<Row> = {
  id: 'order',
  header: 'admin.orders.order',
  cell: ({ order }) => (order ? <OrderCell order={order} /> : <Dash />),
};

export const LIKELY_ORDER_COLUMN: Column<Row> = {
  ...ORDER_COLUMN,
  header: 'admin.import.likely_order',
};

export const PAID_ORDER_COLUMN: Column<Row> = { ...ORDER_COLUMN, layout: 'wrap' };

export const REASON_COLUMN: Column<Row> = {
  id: 'reason',
  header: 'admin.import.reason_header',
  layout: 'wrap',
  cell: ({ reason, movement, order }) => reason && describeReason(reason, movement, order),
};
