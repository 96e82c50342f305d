import { createFileRoute } from '@tanstack/react-router';

import { useOpenCustomer } from '@/features/customers/open-customer';
import { ReferralsCard } from '@/features/customers/referrals-card';
export const Route = createFileRoute('/_app/validation/users/$id/affiliate')({
  component: AffiliateTab,
});

function AffiliateTab() {
  const customer = useOpenCustomer();
  return <ReferralsCard customer={customer} />;
}
