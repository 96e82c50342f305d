import { Link } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { Order } from '@/api/generated/model';
import { countryName } from '@/i18n/labels';
import { CopyText } from '@/ui/copy-text';
import { Detail, Details } from '@/ui/details';
import { EmptyState } from '@/ui/empty-state';
import { SectionCard } from '@/ui/section-card';
import { ExternalLink } from '@/ui/values';

export function CustomerCard({ order: { customer, project } }: { order: Order }) {
  const { t } = useTranslation();
  return (
    <SectionCard title={t('admin.orders.customer_and_project')}>
      <Details>
        <Detail label={t('admin.orders.customer')}>{customer?.name}</Detail>
        <Detail label={t('app.global.email')}>
          {customer?.email && (
            <Link href={`mailto:${encodeURIComponent(customer.email).replace('%40', '@')}`}>
              {customer.email}
            </Link>
          )}
        </Detail>
        <Detail label={t('app.global.phone')}>
          <CopyText text={customer?.phone} />
        </Detail>
        <Detail label={t('admin.orders.project')}>{project?.name}</Detail>
        <Detail label={t('admin.orders.website')}>
          <ExternalLink url={project?.url} />
        </Detail>
      </Details>
    </SectionCard>
  );
}

export function BillingCard({ order: { billing } }: { order: Order }) {
  const { t } = useTranslation();
  return (
    <SectionCard title={t('admin.orders.billing')}>
      {billing?.name ? (
        <Details>
          <Detail label={t('app.product.billing.name')}>{billing.name}</Detail>
          <Detail label={t('app.product.billing.ic')}>
            <CopyText text={billing.ic} />
          </Detail>
          <Detail label={t('app.product.billing.dic')}>
            <CopyText text={billing.dic} />
          </Detail>
          <Detail label={t('app.product.billing.address')}>
            {billing.street}
            <br />
            {billing.zip} {billing.city}
          </Detail>
          <Detail label={t('app.product.billing.country')}>{countryName(billing.country)}</Detail>
        </Details>
      ) : (
        <EmptyState title={t('admin.orders.no_billing')} />
      )}
    </SectionCard>
  );
}
