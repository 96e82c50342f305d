import { Text } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { useListProjects } from '@/api/generated/projects';
import { RecordLink } from '@/components/record-link';
import { searchParams } from '@/components/search/source';
import { hasDomain, toDomain } from '@/lib/domains';
import { Notice } from '@/ui/feedback/notice';
import { useDebounced } from '@/ui/hooks/use-debounced';

/** Warns that another project has the domain being typed. A server may not refuse it. */
export function DomainClash({ projectId, typed }: { projectId: number; typed: string }) {
  const { t } = useTranslation();
  const domain = toDomain(useDebounced(typed)) ?? '';
  const { data, isError } = useListProjects(
    { ...searchParams(domain), limit: 100 },
    { query: { enabled: domain !== '' } },
  );
  const holder = data?.data.find((other) => other.id !== projectId && hasDomain(other, domain));
  if (!domain) return null;
  if (isError) return <Text color="fg.muted">{t('admin.domains.unchecked')}</Text>;

  return (
    holder && (
      <Notice status="warning" title={t('app.product.cause.domain_taken')}>
        <RecordLink kind="project" id={holder.id}>
          {holder.name}
        </RecordLink>
      </Notice>
    )
  );
}
