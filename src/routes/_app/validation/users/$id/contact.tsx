import { createFileRoute } from '@tanstack/react-router';

import { CardColumns } from '@/components/record-page';
import { ContactCard } from '@/features/customers/contact-card';
import { useOpenCustomer } from '@/features/customers/open-customer';
export const Route = createFileRoute('/_app/validation/users/$id/contact')({
  component: ContactTab,
});

function ContactTab() {
  const customer = useOpenCustomer();
  return (
    <CardColumns>
      <ContactCard customer={customer} />
    </CardColumns>
  );
}
