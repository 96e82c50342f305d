import { createFileRoute } from '@tanstack/react-router';

import { CardColumns, CardStack } from '@/components/record-page';
import { PaymentProfilesCard } from '@/features/customers/billing/payment-profiles-card';
import { ProfilesCard } from '@/features/customers/billing/profiles-card';
import { useOpenCustomer } from '@/features/customers/open-customer';
export const Route = createFileRoute('/_app/validation/users/$id/billing')({
  component: BillingTab,
});

function BillingTab() {
  const customer = useOpenCustomer();
  return (
    <CardColumns>
      <CardStack>
        <ProfilesCard customer={customer} />
      </CardStack>
      <CardStack>
        <PaymentProfilesCard customer={customer} />
      </CardStack>
    </CardColumns>
  );
}
