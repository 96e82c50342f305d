import { HStack } from '@chakra-ui/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import type { Project, ValidationRequestFilter } from '@/api/generated/model';
import { useListValidationRequests } from '@/api/generated/statistics';
import { pickColumns } from '@/components/list/cells';
import { SERVICE_LABELS } from '@/components/product-labels';
import { isUnsupported } from '@/lib/failure';
import { isKeyOf, keyOf } from '@/lib/objects';
import { optionsOf, Select } from '@/ui/controls/select';
import { KEEP_SHOWN, PagedCard, usePaging } from '@/ui/table/paged-table';
import { labelsOf } from '@/ui/values/status-badge';
import { TextLink } from '@/ui/values/text';

import { detailsColumn, requestColumns, VALIDITIES } from './request-columns';

const FIRST_PAGE_SIZE = 100;

const pick = (...ids: string[]) => pickColumns(requestColumns, ids);

const columns = [
  ...pick('type'),
  detailsColumn,
  ...pick('validity', 'ip', 'credits'),
  ...pick('time', 'source'),
];

export function RequestsCard({ project }: { project: Project }) {
  const { t } = useTranslation();
  const paging = usePaging(FIRST_PAGE_SIZE);
  const [filter, setFilter] = useState<ValidationRequestFilter>({});
  const query = useListValidationRequests(
    { ...paging.params, filter: { projectId: project.id, ...filter } },
    KEEP_SHOWN,
  );

  function narrow(change: ValidationRequestFilter) {
    setFilter({ ...filter, ...change });
    paging.onPage(1);
  }

  const filters = (
    <HStack wrap="wrap">
      <TextLink
        to="/validation/projects/requests"
        search={{
          projectId: String(project.id),
          validity: filter.validity,
          service: isKeyOf(SERVICE_LABELS, filter.service) ? filter.service : undefined,
        }}
      >
        {t('admin.requests.open_log')}
      </TextLink>
      <Select
        aria-label={t('admin.requests.service')}
        value={filter.service ?? ''}
        options={[
          { value: '', label: t('admin.requests.all_services') },
          ...optionsOf(SERVICE_LABELS),
        ]}
        onChange={(service) => narrow({ service: service || undefined })}
      />
      <Select
        aria-label={t('admin.requests.validity')}
        value={filter.validity ?? ''}
        options={[
          { value: '', label: t('admin.requests.all_results') },
          ...optionsOf(labelsOf(VALIDITIES)),
        ]}
        onChange={(validity) =>
          narrow({ validity: isKeyOf(VALIDITIES, validity) ? validity : undefined })
        }
      />
    </HStack>
  );

  return (
    <PagedCard
      title={t('admin.requests.title')}
      actions={(!isUnsupported(query.error) || (filter.service ?? filter.validity)) && filters}

      query={query}
      paging={paging}
      columns={columns.filter(({ id }) => id !== 'credits' || project.type === 'api')}
      rowId={keyOf}
      maxHeight="22.5rem"
      emptyText={t(
        (filter.service ?? filter.validity) ? 'admin.list.no_match' : 'admin.requests.empty',
      )}
    />
  );
}
