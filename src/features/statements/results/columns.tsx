import { Box } from '@chakra-ui/react';

import { formatDay } from '@/lib/format';
import type { Column } from '@/ui/table/column';
import { Clipped, Dash } from '@/ui/values/values';

import type { Row } from '../matching/row';
import { describeReason, formatMinor } from '../wording';
import { OrderCell } from './order-cell';

export const MOVEMENT_COLUMNS: Column<Row>[] = [
  {
    id: 'line',
    header: 'admin.import.line',
    cell: ({ movement }) => <span className="figures faint">{movement.line}</span>,
  },
  {
    id: 'day',
    header: 'admin.import.role.day',
    cell: ({ movement }) => <span className="figures">{formatDay(movement.day)}</span>,
  },
  {
    id: 'party',
    header: 'admin.import.party',
    cell: ({ movement }) => (
      <Box className="two-lines" w="44">
        <Clipped text={movement.name || movement.account} />
        {movement.message && <Clipped text={movement.message} />}
      </Box>
    ),
  },
  {
    id: 'symbol',
    header: 'admin.orders.symbol_short',
    cell: ({ movement }) =>
      movement.symbol ? <span className="figures">{movement.symbol}</span> : <Dash />,
  },
  {
    id: 'amount',
    header: 'admin.orders.amount',
    layout: 'end',
    cell: ({ movement }) => (
      <span className="figures">{formatMinor(movement.minorAmount, movement.currency)}</span>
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
