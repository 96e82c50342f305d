import { createFileRoute } from '@tanstack/react-router';

import { CustomerList } from '@/components/list/customer-list';
import { listSearch } from '@/components/list/list-search';
import { useOpenCustomer } from '@/features/customers/open-customer';
import { orderList, type OrderListSearch } from '@/features/orders/order-list';
export const Route = createFileRoute('/_app/validation/users/$id/orders')({
  validateSearch: listSearch<Omit<OrderListSearch, 'customerId'>>,
  component: OrdersTab,
});

function OrdersTab() {
  const customer = useOpenCustomer();
  return <CustomerList list={orderList} customerId={customer.id} />;
}
