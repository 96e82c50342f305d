import { Users } from 'lucide-react';

import { getListCustomersQueryOptions } from '@/api/generated/customers';
import { recordLink } from '@/components/record-link';
import { type PaletteSource, searchParams } from '@/components/search/source';
import { personName } from '@/lib/people';

import { CustomerBadge } from './customer-state';

export const customerSearch: PaletteSource = {
  title: 'admin.customers.title',
  icon: Users,
  listPath: '/validation/users',
  async find(queryClient, search) {
    const { data } = await queryClient.query(getListCustomersQueryOptions(searchParams(search)));
    return data.map((customer) => ({
      id: customer.id,
      title: personName(customer),
      detail: [customer.company, customer.email].filter(Boolean).join(' · '),
      status: customer.blocked && <CustomerBadge customer={customer} />,
      link: recordLink('customer', customer.id),
      facts: [
        ['app.product.billing.ic', customer.ic],
        ['app.global.phone', customer.phone],
        ['app.global.email', customer.email],
      ],
    }));
  },
};
