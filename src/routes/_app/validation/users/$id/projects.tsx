import { createFileRoute } from '@tanstack/react-router';

import { CustomerList } from '@/components/list/customer-list';
import { useOpenCustomer } from '@/features/customers/open-customer';
import { projectList } from '@/features/projects/project-list';
import type { Search } from '@/lib/urls';
export const Route = createFileRoute('/_app/validation/users/$id/projects')({
  validateSearch: (search: Search) => search,
  component: ProjectsTab,
});

function ProjectsTab() {
  const customer = useOpenCustomer();
  return <CustomerList list={projectList} customerId={customer.id} />;
}
