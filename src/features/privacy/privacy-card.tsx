import { HStack, Stack, Text } from '@chakra-ui/react';
import { FolderDown } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import type { Customer } from '@/api/generated/model';
import type { Action } from '@/components/actions/action';
import { RecordActions } from '@/components/actions/record-actions';
import { formatDateTime } from '@/lib/format';
import { personName } from '@/lib/people';
import { onDemand } from '@/ui/feedback/on-demand';
import { SectionCard } from '@/ui/layout/section-card';

const actions: Action<Customer>[] = [
  {
    label: 'admin.privacy.download',
    icon: FolderDown,
    Dialog: onDemand(() => import('./download-dialog')),
  },
  {
    label: 'admin.privacy.erase',
    tone: 'danger',
    needs: 'eraseCustomer',
    // A server that erases sends the field.
    isOffered: ({ erasedAt }) => erasedAt === null,
    Dialog: onDemand(() => import('./erase-dialog')),
  },
];

/** For a customer who asks for their personal data, or to be forgotten. */
export function PrivacyCard({ customer }: { customer: Customer }) {
  const { t } = useTranslation();
  const { erasedAt } = customer;
  return (
    <SectionCard title={t('admin.privacy.title')}>
      <Stack align="start" gap="3" p="4">
        <Text>
          {erasedAt
            ? t('admin.privacy.erased_on', { date: formatDateTime(erasedAt) })
            : t(erasedAt === null ? 'admin.privacy.text' : 'admin.privacy.no_erasure')}
        </Text>
        <HStack wrap="wrap">
          <RecordActions record={customer} name={personName(customer)} actions={actions} />
        </HStack>
      </Stack>
    </SectionCard>
  );
}
