import { LogIn } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { useSignInAsCustomer } from '@/api/generated/customers';
import type { Customer } from '@/api/generated/model';
import { customerAppUrl } from '@/lib/customer-app';
import { Refused } from '@/lib/failure';
import { personName } from '@/lib/people';
import { ConfirmDialog } from '@/ui/dialog/confirm-dialog';
import { DialogButton } from '@/ui/dialog/dialog-button';

export function SignInAsButton({ customer }: { customer: Customer }) {
  const { t } = useTranslation();
  return (
    <DialogButton
      variant="solid"
      colorPalette="brand"
      disabled={customer.blocked}
      title={customer.blocked ? t('app.product.cause.customer_blocked') : undefined}
      dialog={(close) => <SignInAsDialog customer={customer} onClose={close} />}
    >
      <LogIn />
      {t('admin.customers.sign_in_as')}
    </DialogButton>
  );
}

function SignInAsDialog({ customer, onClose }: { customer: Customer; onClose: () => void }) {
  const { t } = useTranslation();
  // The answer is a credential, which must not linger in the cache.
  const signInAs = useSignInAsCustomer({ mutation: { gcTime: 0 } });

  async function openApp() {
    // A browser opens a tab only right after a click, so it is opened before the call.
    const tab = window.open('', '_blank');
    if (!tab) throw new Refused(t('admin.customers.tab_blocked'));
    tab.opener = null;
    try {
      const { accessToken } = await signInAs.mutateAsync({ data: { userId: customer.id } });
      // A fragment reaches no server's log.
      tab.location.replace(
        new URL(
          customerAppUrl(`/admin-login#token=${encodeURIComponent(accessToken)}`),
          location.href,
        ),
      );
    } catch (failure) {
      tab.close();
      throw failure;
    }
  }

  return (
    <ConfirmDialog
      title={t('admin.customers.sign_in_as_title', { name: personName(customer) })}
      confirmLabel={t('admin.customers.open_app')}
      failureTitle={t('admin.customers.sign_in_failed')}
      isHarmless
      onConfirm={openApp}
      onClose={onClose}
    >
      {t('admin.customers.sign_in_as_text')}
    </ConfirmDialog>
  );
}
