import { createFileRoute } from '@tanstack/react-router';

import { CardStack } from '@/components/record-page';
import {
  CustomerEmailsCard,
  CustomerSmsCard,
} from '@/features/communication/customer-message-cards';
import { useOpenCustomer } from '@/features/customers/open-customer';
export const Route = createFileRoute('/_app/validation/users/$id/messages')({
  component: MessagesTab,
});

function MessagesTab() {
  const customer = useOpenCustomer();
  return (
    <CardStack>
      <CustomerEmailsCard customer={customer} />
      <CustomerSmsCard customer={customer} />
    </CardStack>
  );
}
