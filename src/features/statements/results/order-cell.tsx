import { Box } from '@chakra-ui/react';
import { Link } from '@tanstack/react-router';

import type { Order } from '@/api/generated/model';
import { recordLink } from '@/components/record-link';
import { numberOf } from '@/lib/orders';
import { Clipped } from '@/ui/values/values';

/** It opens in a new tab, since leaving this page would lose the file. */
export const OrderCell = ({ order }: { order: Order }) => (
  <Box className="two-lines" w="36">
    <Link {...recordLink('order', order.id)} className="link" target="_blank" preload={false}>
      {numberOf(order)}
    </Link>
    {(order.billing ?? order.customer) && (
      <Clipped text={order.billing?.name ?? order.customer?.name} />
    )}
  </Box>
);
