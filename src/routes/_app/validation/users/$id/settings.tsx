import { createFileRoute } from '@tanstack/react-router';

import { CardRow } from '@/components/record-page';
import { useOpenCustomer } from '@/features/customers/open-customer';
import { BlockCard, PasswordCard } from '@/features/customers/settings-cards';
import { PrivacyCard } from '@/features/privacy/privacy-card';

export const Route = createFileRoute('/_app/validation/users/$id/settings')({
  component: SettingsTab,
});

function SettingsTab() {
  const customer = useOpenCustomer();
  return (
    <>
      <CardRow>
        <PasswordCard customer={customer} />
        <BlockCard customer={customer} />
      </CardRow>
      <PrivacyCard customer={customer} />
    </>
  );
}
