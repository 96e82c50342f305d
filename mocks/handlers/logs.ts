import type { LogSort } from '@/api/generated/model';
import { listLogsQueryParams } from '@/api/generated/zod/logs';

import type { Call } from '../call';
import { getListLogsMockHandler } from '../generated/logs/logs.msw';
import { createListing, equals, mapPage, timeOf } from '../listing';
import type { Records } from '../records';

const listLogs = createListing<Records['logs'], LogSort>({
  searchIn: ({ initiator, type, message, dataIdentifier }) => [
    initiator.name,
    initiator.email,
    initiator.ip,
    type,
    message,
    dataIdentifier,
  ],
  sortBy: {
    date: (entry) => timeOf(entry.date),
    initiator: (entry) => entry.initiator.name,
    device: (entry) => entry.initiator.ip,
    type: (entry) => entry.type,
    severity: (entry) => ['info', 'warning', 'error'].indexOf(entry.severity),
    message: (entry) => entry.message,
    success: (entry) => entry.success,
  },
});

export const presentLogEntry = ({ subjects: _subjects, ...entry }: Records['logs']) => entry;

export const logHandlers = (call: Call) => [
  getListLogsMockHandler(() => {
    const { filter = {}, ...query } = call.query(listLogsQueryParams);
    const page = listLogs(
      call.store.all('logs'),
      query,
      (entry) =>
        equals(filter.type, entry.type) &&
        equals(filter.severity, entry.severity) &&
        equals(filter.success, entry.success),
    );
    return mapPage(page, presentLogEntry);
  }),
];
