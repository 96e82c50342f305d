import { t } from 'i18next';
import { LogIn } from 'lucide-react';

import {
  getGetCustomerQueryOptions,
  getSignInAsCustomerMutationOptions,
  getUpdateCustomerAccountMutationOptions,
} from '@/api/generated/customers';
import type { Customer } from '@/api/generated/model';
import type { Action, RunContext } from '@/components/actions/action';
import { mutates } from '@/components/actions/mutates';
import { newOrder } from '@/components/new-order';
import { customerAppUrl } from '@/lib/customer-app';
import { Refused } from '@/lib/failure';

const getCustomerToken = mutates(getSignInAsCustomerMutationOptions, ({ id }: Customer) => ({
  data: { userId: id },
}));

async function openCustomerApp(customer: Customer, context: RunContext) {
  // A browser opens a tab only right after a click, so it is opened before the call.
  const tab = window.open('', '_blank');
  if (!tab) throw new Refused(t('admin.customers.tab_blocked'));
  tab.opener = null;
  try {
    const { accessToken } = await getCustomerToken.run(customer, context);
    // The token goes in the fragment, which no server logs.
    const url = customerAppUrl(`/admin-login#token=${encodeURIComponent(accessToken)}`);
    tab.location.replace(new URL(url, location.href));
  } catch (failure) {
    tab.close();
    throw failure;
  }
}

const signInAs: Action<Customer> = {
  label: 'admin.customers.sign_in_as',
  icon: LogIn,
  tone: 'primary',
  blockedBy: ({ blocked }) => (blocked ? 'app.product.cause.customer_blocked' : undefined),
  run: openCustomerApp,
  question: {
    title: 'admin.customers.sign_in_as_title',
    text: 'admin.customers.sign_in_as_text',
    confirm: 'admin.customers.open_app',
    cancel: 'app.global.cancel',
    isHarmless: true,
  },
  failed: 'admin.customers.sign_in_failed',
};

export const customerActions = [
  newOrder(({ id }: Customer) => ({ customerId: String(id) })),
  signInAs,
];

function accessAction(kind: 'block' | 'unblock'): Action<Customer> {
  const blocked = kind === 'block';
  const update = mutates(getUpdateCustomerAccountMutationOptions, ({ id }: Customer) => ({
    id,
    data: { blocked },
  }));

  return {
    label: `admin.customers.${kind}.label`,
    tone: blocked ? 'danger' : undefined,
    isOffered: (customer) => Boolean(customer.blocked) !== blocked,
    async run(customer, context) {
      await update.run(customer, context);
      // A server may return `blocked` and still ignore it in a write, so check the refetched record.
      const saved = await context.queryClient.query(getGetCustomerQueryOptions(customer.id));
      if (saved.blocked !== blocked) throw new Refused(t('admin.customers.change_dropped'));
    },
    question: {
      title: `admin.customers.${kind}.title`,
      text: `admin.customers.${kind}.text`,
      cancel: 'app.global.cancel',
      isHarmless: !blocked,
    },
    done: `admin.customers.${kind}.done`,
  };
}

export const accessActions = [accessAction('block'), accessAction('unblock')];
