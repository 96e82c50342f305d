import { createFileRoute } from '@tanstack/react-router';

import { CustomerList } from '@/components/list/customer-list';
import { listSearch } from '@/components/list/list-search';
import { useOpenCustomer } from '@/features/customers/open-customer';
import { projectList, type ProjectListSearch } from '@/features/projects/project-list';
export const Route = createFileRoute('/_app/validation/users/$id/projects')({
  validateSearch: listSearch<Omit<ProjectListSearch, 'customerId'>>,
  component: ProjectsTab,
});

function ProjectsTab() {
  const customer = useOpenCustomer();
  return <CustomerList list={projectList} customerId={customer.id} />;
}
