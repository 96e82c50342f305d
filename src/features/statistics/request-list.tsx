import { useTranslation } from 'react-i18next';

import type { ValidationRequest, ValidationRequestFilter } from '@/api/generated/model';
import {
  getListValidationRequestsQueryOptions,
  useListValidationRequests,
} from '@/api/generated/statistics';
import {
  choiceFilter,
  rangeFilter,
  recordFilter,
  textFilter,
} from '@/components/list/filters/filters';
import { defineList, type List } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { readListState, toListParams } from '@/components/list/list-state';
import { SERVICE_LABELS } from '@/components/product-labels';
import { projectSource } from '@/components/search/pickable-sources';
import { formatDateTime } from '@/lib/format';
import { joined } from '@/lib/text';
import type { Search } from '@/lib/urls';
import { KEEP_SHOWN } from '@/ui/table/paged-table';
import { labelsOf } from '@/ui/values/status-badge';

import { requestColumns, servicesOf, VALIDITIES } from './request-columns';
import { RequestDetail } from './request-detail';

const filters = [
  recordFilter('projectId', 'admin.projects.project', projectSource),
  choiceFilter('service', 'admin.requests.service', SERVICE_LABELS),
  choiceFilter('validity', 'admin.requests.validity', labelsOf(VALIDITIES)),
  textFilter('ip', 'admin.requests.ip'),
  rangeFilter('date', 'app.global.range.period'),
];

export type RequestListSearch = ListSearch<typeof filters, 'dateTime'>;

export const requestList: List<ValidationRequest, 'dateTime', ValidationRequestFilter> = defineList(
  {
    id: 'requests',
    title: 'admin.requests.log',
    searchHint: 'admin.requests.search_hint',
    emptyText: 'admin.requests.empty',
    query: getListValidationRequestsQueryOptions,
    rowName: (request) => joined(servicesOf(request), formatDateTime(request.dateTime)),
    columns: requestColumns,
    filters,
    views: [
      { label: 'admin.requests.invalid', filters: { validity: 'invalid' } },
      { label: 'admin.requests.corrected', filters: { validity: 'corrected' } },
    ],
    keptFilters: ['projectId', 'date'],
    Preview: RequestDetail,
  },
);

/** Says how far back the server looked, if that is less than was asked. It uses the list's query. */
export function useCoverage(search: Search) {
  const { t } = useTranslation();
  const params = toListParams(requestList, readListState(requestList, search));
  const since = useListValidationRequests(params, KEEP_SHOWN).data?.since;
  const scope = params.filter?.projectId || params.filter?.dateFrom ? 'kept' : 'latest';
  return since && t(`admin.requests.coverage.${scope}`, { since: formatDateTime(since) });
}
