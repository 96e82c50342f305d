import { createFileRoute } from '@tanstack/react-router';

import { useServerHas } from '@/api/known-abilities';
import { NotesCard } from '@/components/notes/notes-card';
import { CardColumns, CardStack } from '@/components/record-page';
import { useOpenCustomer } from '@/features/customers/open-customer';
import { RevenueCard } from '@/features/customers/overview/revenue-card';
import { TimelineCard } from '@/features/customers/overview/timeline-card';
import { Warnings } from '@/features/customers/overview/warnings';
import { LatestOrdersCard } from '@/features/orders/latest-orders-card';
import { CustomerProjectsCard } from '@/features/projects/customer-projects-card';
import { mayOpen } from '@/session/access';
import { useCurrentUser } from '@/session/current-user';
export const Route = createFileRoute('/_app/validation/users/$id/')({ component: OverviewTab });

function OverviewTab() {
  const customer = useOpenCustomer();
  const user = useCurrentUser();
  const has = useServerHas();
  return (
    <>
      <Warnings customer={customer} />
      <CardColumns>
        <CardStack>
          {mayOpen(user, '/validation/projects') && (
            <CustomerProjectsCard customerId={customer.id} />
          )}
          {mayOpen(user, '/validation/orders') && <LatestOrdersCard customerId={customer.id} />}
          {has('listCustomerTimeline') && <TimelineCard customer={customer} />}
        </CardStack>
        <CardStack>
          {has('getCustomerTotals') && <RevenueCard customer={customer} />}
          <NotesCard kind="customer" id={customer.id} />
        </CardStack>
      </CardColumns>
    </>
  );
}
