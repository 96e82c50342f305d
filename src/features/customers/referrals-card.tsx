import { useTranslation } from 'react-i18next';

import { useGetCustomerReferrals } from '@/api/generated/customers';
import type { Customer } from '@/api/generated/model';
import { RecordLink } from '@/components/record-link';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { SectionCard } from '@/ui/layout/section-card';
import { Badge } from '@/ui/values/badge';
import { Fact, FactList } from '@/ui/values/details';
import { Figure, Time } from '@/ui/values/values';

export function ReferralsCard({ customer: { id } }: { customer: Customer }) {
  const { t } = useTranslation();
  const query = useGetCustomerReferrals(id);
  return (
    <SectionCard title={t('admin.referrals.title')}>
      <QueryContent query={query} skeleton={<SkeletonRows count={1} height="12" />}>
        {({ referredBy, referredAt, referred, paying }) => (
          <FactList>
            <Fact label={t('admin.referrals.referred_by')}>
              <RecordLink kind="customer" id={referredBy?.id}>
                {referredBy?.name}
              </RecordLink>
              {referredBy?.id === id && (
                <Badge color="orange" isTrailing>
                  {t('admin.referrals.self')}
                </Badge>
              )}
            </Fact>
            <Fact label={t('admin.referrals.referred_on')}>
              <Time value={referredAt} dateOnly />
            </Fact>
            <Fact label={t('admin.referrals.referred')}>
              <Figure value={referred} />
            </Fact>
            <Fact label={t('admin.referrals.paying')}>
              <Figure value={paying} />
            </Fact>
          </FactList>
        )}
      </QueryContent>
    </SectionCard>
  );
}
