import { useTranslation } from 'react-i18next';

import { useListEmails } from '@/api/generated/communication';
import { useGetCustomerTotals } from '@/api/generated/customers';
import type { Customer } from '@/api/generated/model';
import { useListProjects } from '@/api/generated/projects';
import { RecordLink } from '@/components/record-link';
import { formatDate } from '@/lib/format';
import { mayOpen } from '@/session/access';
import { useCurrentUser } from '@/session/current-user';
import { Notice } from '@/ui/feedback/notice';
import { RefreshError } from '@/ui/feedback/query-content';
import { TextLink } from '@/ui/values/text';

/**
 * Problems that the customer may be calling about. Each shows only if the user may read its data.
 */
export function Warnings({ customer: { id, email } }: { customer: Customer }) {
  const { t } = useTranslation();
  const user = useCurrentUser();
  const ifOpen = (path: string) => ({ query: { enabled: mayOpen(user, path) } });
  const totals = useGetCustomerTotals(id);
  const demos = useListProjects(
    { limit: 10, offset: 0, filter: { customerId: id, demoEnding: true, archived: false } },
    ifOpen('/validation/projects'),
  );
  const bounces = useListEmails(
    { limit: 1, offset: 0, filter: { customerId: id, state: 'bounced' } },
    ifOpen('/validation/communication'),
  );

  const overdue = totals.data?.overdueOrders ?? 0;
  // Ignore bounces from an address that has since been changed.
  const bounce = bounces.data?.data?.find(({ recipient }) => recipient === email);
  const failed = [demos, bounces].find(({ error }) => error && error.kind !== 'unsupported');

  return (
    <>
      {failed && <RefreshError query={failed} />}
      {overdue > 0 && (
        <Notice status="warning">
          {t('admin.customers.warning.overdue', { count: overdue })}{' '}
          {mayOpen(user, '/validation/users/$id/orders') && (
            <TextLink
              to="/validation/users/$id/orders"
              params={{ id: String(id) }}
              search={{ overdue: 'yes' }}
            >
              {t('admin.customers.warning.show')}
            </TextLink>
          )}
        </Notice>
      )}
      {demos.data?.data?.map((project) => (
        <Notice key={project.id} status="warning">
          {t('admin.customers.warning.demo')}{' '}
          <RecordLink kind="project" id={project.id}>
            {project.name}
          </RecordLink>
        </Notice>
      ))}
      {bounce && (
        <Notice status="warning">
          {t('admin.customers.warning.bounced', { date: formatDate(bounce.createdAt) })}{' '}
          <RecordLink kind="email" id={bounce.id}>
            {bounce.subject}
          </RecordLink>
        </Notice>
      )}
    </>
  );
}
