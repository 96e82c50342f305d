import { createFileRoute } from '@tanstack/react-router';

import { CardStack } from '@/components/record-page';
import { ConversionsCard } from '@/features/affiliates/conversions/conversions-card';
import { CustomerPartnerCard } from '@/features/affiliates/partners/partner-cards';
import { useOpenCustomer } from '@/features/customers/open-customer';
import { ReferralsCard } from '@/features/customers/referrals-card';

export const Route = createFileRoute('/_app/validation/users/$id/affiliate')({
  component: AffiliateTab,
});

function AffiliateTab() {
  const customer = useOpenCustomer();

  return (
    <CardStack>
      <ReferralsCard customer={customer} />
      <CustomerPartnerCard customerId={customer.id} />
      <ConversionsCard customerId={customer.id} />
    </CardStack>
  );
}
