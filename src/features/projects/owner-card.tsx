import { Box } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { useGetInvoiceProfile } from '@/api/generated/customers';
import type { Project, ProjectUser } from '@/api/generated/model';
import { BillingRows, EmailLink } from '@/components/contact-details';
import { RecordLink } from '@/components/record-link';
import { isNotFound } from '@/lib/failure';
import { personName } from '@/lib/people';
import { Notice } from '@/ui/feedback/notice';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { SectionCard } from '@/ui/layout/section-card';
import { Detail, Details } from '@/ui/values/details';

export function OwnerCard({ project, owner }: { project: Project; owner: ProjectUser }) {
  const { t } = useTranslation();
  const profile = useGetInvoiceProfile(project.invoiceProfileId ?? 0);
  const isAbsent = !profile.isEnabled || isNotFound(profile.error);

  return (
    <SectionCard title={t('admin.projects.owner')}>
      <Details>
        <Detail label={t('admin.projects.user')}>
          <RecordLink kind="customer" id={owner.userId}>
            {personName(owner.userData)}
          </RecordLink>
        </Detail>
        <Detail label={t('app.global.email')}>
          <EmailLink email={owner.userData?.email} />
        </Detail>
      </Details>
      <Box borderTopWidth="1px" p={isAbsent ? '4' : undefined}>
        {isAbsent ? (
          <Notice status="warning">{t('admin.projects.no_invoice_profile')}</Notice>
        ) : (
          <QueryContent query={profile} skeleton={<SkeletonRows count={5} />}>
            {(billing) => (
              <Details>
                <BillingRows billing={billing} />
              </Details>
            )}
          </QueryContent>
        )}
      </Box>
    </SectionCard>
  );
}
