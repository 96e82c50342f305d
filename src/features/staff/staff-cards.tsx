import { SimpleGrid, Text } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { StaffMember } from '@/api/generated/model';
import { CAPABILITY_HINTS } from '@/components/capability-groups';
import { EmailLink } from '@/components/contact-details';
import { CAPABILITIES } from '@/lib/capabilities';
import { CAPABILITY_LABELS, holds } from '@/session/access';
import { EmptyState } from '@/ui/feedback/empty-state';
import { SectionCard } from '@/ui/layout/section-card';
import { Fact, Facts } from '@/ui/values/details';
import { Time } from '@/ui/values/values';

export function StaffSummary({ member }: { member: StaffMember }) {
  const { t } = useTranslation();

  return (
    <Facts label={t('admin.orders.summary')}>
      <Fact label={t('app.global.email')}>
        <EmailLink email={member.email} />
      </Fact>
      <Fact label={t('admin.team.role')}>{member.roleName}</Fact>
      <Fact label={t('admin.staff.last_request')}>
        <Time value={member.lastAuthRequestAt} />
      </Fact>
      <Fact label={t('app.global.created')}>
        <Time value={member.createdAt} dateOnly />
      </Fact>
    </Facts>
  );
}

export function RightsCard({ member }: { member: StaffMember }) {
  const { t } = useTranslation();
  const held = CAPABILITIES.filter((capability) => holds(member, capability));

  return (
    <SectionCard title={t('admin.roles.permissions')} hint={member.roleName}>
      {held.length === 0 ? (
        <EmptyState title={t('admin.roles.only_dashboard')} />
      ) : (
        <SimpleGrid as="ul" columns={{ base: 1, md: 2 }} gap="3" columnGap="6" p="4">
          {held.map((capability) => (
            <li key={capability}>
              <Text fontWeight="medium">{t(CAPABILITY_LABELS[capability])}</Text>
              <Text color="fg.muted" fontSize="table">
                {t(CAPABILITY_HINTS[capability])}
              </Text>
            </li>
          ))}
        </SimpleGrid>
      )}
    </SectionCard>
  );
}
