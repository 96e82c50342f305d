import type { QueryClient } from '@tanstack/react-query';
import { t } from 'i18next';

import { getListLogInitiatorsQueryOptions, getListLogsQueryOptions } from '@/api/generated/logs';
import type { LogEntry, LogFilter, LogSort } from '@/api/generated/model';
import {
  choiceFilter,
  optionFilter,
  rangeFilter,
  recordFilter,
  yesNoFilter,
} from '@/components/list/filters/filters';
import { defineList, type List } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { eventOf } from '@/components/log-entries';
import type { PickableSource } from '@/components/search/source';
import { keysUnder } from '@/i18n/texts';
import { formatDateTime } from '@/lib/format';
import { compareCzech, fold } from '@/lib/text';
import { labelsOf } from '@/ui/values/status-badge';

import { logColumns, SEVERITIES } from './log-columns';

const EVENT_KEY = 'admin.event.';

const eventOptions = () =>
  keysUnder(EVENT_KEY)
    .map((key) => ({ value: key.slice(EVENT_KEY.length), label: t(key) }))
    .sort((a, b) => compareCzech(a.label, b.label));

/** Read from the log, since its readers may not be allowed to list staff. */
async function listInitiators(queryClient: QueryClient) {
  const initiators = await queryClient.query(getListLogInitiatorsQueryOptions());
  return initiators.flatMap(({ id, name, email }) =>
    id ? { id, title: name ?? email ?? `#${id}`, detail: email } : [],
  );
}

const initiatorSource: PickableSource = {
  find: async (queryClient, search) =>
    (await listInitiators(queryClient)).filter(({ title, detail = '' }) =>
      fold(`${title} ${detail}`).includes(fold(search)),
    ),
  nameOf: async (queryClient, id) =>
    (await listInitiators(queryClient)).find((hit) => hit.id === id)?.title ?? `#${id}`,
};

const filters = [
  rangeFilter('date', 'admin.admin_logs.table.date'),
  recordFilter('initiatorId', 'admin.admin_logs.table.initiator', initiatorSource),
  optionFilter('type', 'admin.orders.type', eventOptions, (type) => ({ type })),
  choiceFilter('severity', 'admin.admin_logs.table.severity', labelsOf(SEVERITIES)),
  yesNoFilter('success', 'admin.admin_logs.table.success'),
];

export type LogListSearch = ListSearch<typeof filters, LogSort>;

export const logList: List<LogEntry, LogSort, LogFilter> = defineList({
  id: 'logs',
  title: 'admin.admin_logs.title',
  searchHint: 'admin.admin_logs.search_hint',
  emptyText: 'admin.admin_logs.table.empty_text',
  query: getListLogsQueryOptions,
  rowName: (entry) => `${formatDateTime(entry.date)} ${eventOf(entry)}`,
  columns: logColumns,
  filters,
  views: [
    { label: 'admin.admin_logs.refused', filters: { success: 'no' } },
    {
      label: 'admin.admin_logs.deleted_projects',
      filters: { type: 'deleteProject', success: 'yes' },
    },
  ],
});
