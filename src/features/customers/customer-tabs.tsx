import { Link } from '@tanstack/react-router';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';

import type { Customer } from '@/api/generated/model';
import { useCountCustomerOrders } from '@/api/generated/orders';
import { useCountCustomerProjects } from '@/api/generated/projects';
import { formatNumber } from '@/lib/format';
import { mayOpen } from '@/session/access';
import { useCurrentUser } from '@/session/current-user';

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

export function CustomerTabs({ customer: { id } }: { customer: Customer }) {
  const { t } = useTranslation();
  const user = useCurrentUser();
  const ifShown = (to: TabPath) => ({ query: { enabled: mayOpen(user, to) } });
  const projects = useCountCustomerProjects(id, ifShown('/validation/users/$id/projects'));
  const orders = useCountCustomerOrders(id, ifShown('/validation/users/$id/orders'));
  const counts: Partial<Record<TabPath, number>> = {
    '/validation/users/$id/projects': projects.data?.count,
    '/validation/users/$id/orders': orders.data?.count,
  };

  // On a phone, the open tab may be past the edge.
  const strip = useRef<HTMLDivElement>(null);
  useEffect(
    () =>
      void strip.current
        ?.querySelector('[aria-current]')
        ?.scrollIntoView({ block: 'nearest', inline: 'center' }),
    [],
  );

  return (
    <nav ref={strip} aria-label={t('app.global.sections')} className="tab-strip">
      {TABS.filter(({ to }) => mayOpen(user, to)).map(({ label, to }) => (
        <Link
          key={to}
          to={to}
          params={{ id: String(id) }}
          activeOptions={{ exact: true, includeSearch: false }}
          resetScroll={false}
        >
          {t(label)}{' '}
          {counts[to] !== undefined && (
            <span className="figures faint">{formatNumber(counts[to])}</span>
          )}
        </Link>
      ))}
    </nav>
  );
}
