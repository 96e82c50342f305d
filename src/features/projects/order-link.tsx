import { useListProjectOrders } from '@/api/generated/orders';
import { WHOLE_LIST } from '@/api/lists/call-list';
import { RecordLink } from '@/components/record-link';
import { numberOf } from '@/lib/orders';
import { Dash } from '@/ui/values/values';

/** A tariff or a package holds only its order's id, so the number comes from the project's orders. */
export function OrderLink({ projectId, id }: { projectId: number; id: number }) {
  const { data, isPending } = useListProjectOrders(projectId, WHOLE_LIST);
  if (isPending) return <Dash />;
  return (
    <RecordLink kind="order" id={id}>
      {numberOf(data?.data.find((order) => order.id === id) ?? { id })}
    </RecordLink>
  );
}
