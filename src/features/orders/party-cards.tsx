import { useTranslation } from 'react-i18next';

import type { Order } from '@/api/generated/model';
import { BillingRows, EmailLink } from '@/components/contact-details';
import { RecordLink } from '@/components/record-link';
import { EmptyState } from '@/ui/feedback/empty-state';
import { SectionCard } from '@/ui/layout/section-card';
import { Badge } from '@/ui/values/badge';
import { CopyText } from '@/ui/values/copy-text';
import { Detail, Details } from '@/ui/values/details';
import { ExternalLink } from '@/ui/values/values';

export function CustomerCard({ order: { customer, project, projectState } }: { order: Order }) {
  const { t } = useTranslation();
  if (customer === undefined && project === undefined) return null;
  return (
    <SectionCard title={t('admin.orders.customer_and_project')}>
      <Details>
        <Detail label={t('admin.orders.customer')}>
          <RecordLink kind="customer" id={customer?.id}>
            {customer?.name}
          </RecordLink>
        </Detail>
        <Detail label={t('app.global.email')}>
          <EmailLink email={customer?.email} />
        </Detail>
        <Detail label={t('app.global.phone')}>
          <CopyText text={customer?.phone} />
        </Detail>
        <Detail label={t('admin.orders.project')}>
          <RecordLink kind="project" id={projectState === 'deleted' ? undefined : project?.id}>
            {project?.name}
          </RecordLink>
          {(projectState === 'archived' || projectState === 'deleted') && (
            <Badge color="orange" isTrailing>
              {t(`admin.projects.state.${projectState}`)}
            </Badge>
          )}
        </Detail>
        <Detail label={t('admin.orders.website')}>
          <ExternalLink url={project?.url} />
        </Detail>
      </Details>
    </SectionCard>
  );
}

export function BillingCard({ order: { billing } }: { order: Order }) {
  const { t } = useTranslation();
  if (billing === undefined) return null;
  return (
    <SectionCard title={t('admin.orders.billing')}>
      {billing?.name ? (
        <Details>
          <BillingRows billing={billing} />
        </Details>
      ) : (
        <EmptyState title={t('admin.orders.no_billing')} />
      )}
    </SectionCard>
  );
}
