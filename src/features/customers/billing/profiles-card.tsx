import { Box, Flex } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { useListInvoiceProfiles } from '@/api/generated/customers';
import type { Customer, InvoiceProfile } from '@/api/generated/model';
import { BillingRows } from '@/components/contact-details';
import { DialogButton } from '@/ui/dialog/dialog-button';
import { EmptyState } from '@/ui/feedback/empty-state';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { SectionCard } from '@/ui/layout/section-card';
import { Details } from '@/ui/values/details';

import { ProfileDialog } from './profile-dialog';

export function ProfilesCard({ customer }: { customer: Customer }) {
  const { t } = useTranslation();
  const query = useListInvoiceProfiles(customer.id);

  const renderProfile = ({ id, ...profile }: InvoiceProfile, index: number) => (
    <Flex
      as="li"
      key={id ?? index}
      align="start"
      justify="space-between"
      borderColor="border.muted"
      _notFirst={{ borderTopWidth: '1px' }}
    >
      <Details>
        <BillingRows billing={profile} />
      </Details>
      {/* A profile without an id cannot be updated. */}
      {id && (
        <Box asChild m="4" ms="0">
          <DialogButton
            aria-label={`${t('admin.profiles.edit')}: ${profile.name}`}
            dialog={(close) => <ProfileDialog profile={{ id, ...profile }} onClose={close} />}
          >
            {t('admin.profiles.edit')}
          </DialogButton>
        </Box>
      )}
    </Flex>
  );

  return (
    <SectionCard title={t('admin.profiles.title')}>
      <QueryContent query={query} skeleton={<SkeletonRows count={5} />}>
        {(profiles) =>
          profiles?.length ? (
            <ul>{profiles.map(renderProfile)}</ul>
          ) : (
            <EmptyState title={t('admin.profiles.empty')} />
          )
        }
      </QueryContent>
    </SectionCard>
  );
}
