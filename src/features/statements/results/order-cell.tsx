import type { Order } from '@/api/generated/model';
import { recordLink } from '@/components/record-link';
import { numberOf } from '@/lib/orders';
import { TextLink, TwoLines } from '@/ui/values/text';
import { Clipped } from '@/ui/values/values';

/** It opens in a new tab, since leaving this page would lose the file. */
export const OrderCell = ({ order }: { order: Order }) => (
  <TwoLines width="9rem">
    <TextLink {...recordLink('order', order.id)} target="_blank" preload={false}>
      {numberOf(order)}
    </TextLink>
    {(order.billing ?? order.customer) && (
      <Clipped text={order.billing?.name ?? order.customer?.name} />
    )}
  </TwoLines>
);
