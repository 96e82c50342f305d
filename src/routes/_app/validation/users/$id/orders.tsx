import { createFileRoute } from '@tanstack/react-router';

import { CustomerList } from '@/components/list/customer-list';
import { useOpenCustomer } from '@/features/customers/open-customer';
import { orderList } from '@/features/orders/order-list';
import type { Search } from '@/lib/urls';
export const Route = createFileRoute('/_app/validation/users/$id/orders')({
  validateSearch: (search: Search) => search,
  component: OrdersTab,
});

function OrdersTab() {
  const customer = useOpenCustomer();
  return <CustomerList list={orderList} customerId={customer.id} />;
}
