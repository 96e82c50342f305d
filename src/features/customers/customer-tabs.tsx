import { Link } from '@tanstack/react-router';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';

import type { Customer, Pagination } from '@/api/generated/model';
import { useListOrders } from '@/api/generated/orders';
import { useListProjects } from '@/api/generated/projects';
import { useServerHas } from '@/api/known-abilities';
import { type OperationId } from '@/api/operations';
import { formatTotal } from '@/lib/format';
import { mayOpen } from '@/session/access';
import { useCurrentUser } from '@/session/current-user';
import { TabStrip } from '@/ui/layout/tab-strip';
import { Numeric } from '@/ui/values/text';

const TABS = [
  { label: 'app.global.overview', to: '/validation/users/$id' },
  { label: 'admin.projects.title', to: '/validation/users/$id/projects' },
  { label: 'admin.customers.tab.billing', to: '/validation/users/$id/billing' },
  { label: 'admin.customers.tab.contact', to: '/validation/users/$id/contact' },
  { label: 'admin.orders.title', to: '/validation/users/$id/orders' },
  { label: 'admin.customers.tab.messages', to: '/validation/users/$id/messages' },
  { label: 'admin.customers.tab.logs', to: '/validation/users/$id/logs' },
  { label: 'admin.settings.title', to: '/validation/users/$id/settings' },
  { label: 'admin.customers.tab.affiliate', to: '/validation/users/$id/affiliate' },
] as const;

type TabPath = (typeof TABS)[number]['to'];

/** A tab is shown if the server has any of its operations. */
const NEEDS: Partial<Record<TabPath, OperationId[]>> = {
  '/validation/users/$id/messages': ['listEmails', 'listSms'],
  '/validation/users/$id/affiliate': ['listPartners', 'listConversions'],
};

export function CustomerTabs({ customer: { id } }: { customer: Customer }) {
  const { t } = useTranslation();
  const has = useServerHas();
  const user = useCurrentUser();
  const ifShown = (to: TabPath) => ({ query: { enabled: mayOpen(user, to) } });
  // A count is the total of the tab's own list, so the two cannot disagree.
  const count = { limit: 1, offset: 0, filter: { customerId: id } };
  const projects = useListProjects(count, ifShown('/validation/users/$id/projects'));
  const orders = useListOrders(count, ifShown('/validation/users/$id/orders'));
  const counts: Partial<Record<TabPath, Pagination>> = {
    '/validation/users/$id/projects': projects.data?.pagination,
    '/validation/users/$id/orders': orders.data?.pagination,
  };

  // Scroll the active tab into view, since on a phone it may be off screen.
  const strip = useRef<HTMLDivElement>(null);
  useEffect(
    () =>
      void strip.current
        ?.querySelector('[aria-current]')
        ?.scrollIntoView({ block: 'nearest', inline: 'center' }),
    [],
  );

  return (
    <TabStrip ref={strip} aria-label={t('app.global.sections')}>
      {TABS.filter(({ to }) => mayOpen(user, to) && (NEEDS[to]?.some(has) ?? true)).map(
        ({ label, to }) => (
          <Link
            key={to}
            to={to}
            params={{ id: String(id) }}
            activeOptions={{ exact: true, includeSearch: false }}
            resetScroll={false}
          >
            {t(label)}{' '}
            {counts[to] !== undefined && <Numeric isFaint>{formatTotal(counts[to])}</Numeric>}
          </Link>
        ),
      )}
    </TabStrip>
  );
}
