import { createFileRoute } from '@tanstack/react-router';

import { ActivityCard } from '@/features/customers/activity-card';
import { useOpenCustomer } from '@/features/customers/open-customer';
export const Route = createFileRoute('/_app/validation/users/$id/logs')({ component: LogsTab });

function LogsTab() {
  const customer = useOpenCustomer();
  return <ActivityCard customer={customer} />;
}
