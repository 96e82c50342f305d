import type { LogSort } from '@/api/generated/model';
import { listLogsQueryParams } from '@/api/generated/zod/logs';

import type { Call } from '../call';
import {
  getListLogInitiatorsMockHandler,
  getListLogsMockHandler,
} from '../generated/logs/logs.msw';
import { createListing, equals, isWithin, mapPage, timeOf } from '../listing';
import { isDeleted } from '../log-records';
import type { Records } from '../records';

const listLogs = createListing<Records['logs'], LogSort>({
  searchIn: ({ initiator, type, message, dataIdentifier, record }) => [
    initiator.name,
    initiator.email,
    initiator.ip,
    type,
    message,
    dataIdentifier,
    record?.name,
  ],
  sortBy: {
    date: (entry) => timeOf(entry.date),
    initiator: (entry) => entry.initiator.name,
    device: (entry) => entry.initiator.ip,
    type: (entry) => entry.type,
    severity: (entry) => ['info', 'warning', 'error'].indexOf(entry.severity),
    message: (entry) => entry.message,
    eventData: (entry) => JSON.stringify(entry.eventData),
    success: (entry) => entry.success,
  },
});

export const presentLogEntry = ({ subjects: _subjects, ...entry }: Records['logs']) => entry;

export const logHandlers = (call: Call) => [
  getListLogsMockHandler(() => {
    const { filter = {}, ...query } = call.query(listLogsQueryParams);
    // A search for `projects/4` must not find `projects/42`.
    const identifier = /^\w+\/\d+$/.exec(query.search?.trim() ?? '')?.[0];
    const page = listLogs(
      call.store.all('logs'),
      query,
      (entry) =>
        equals(filter.type, entry.type) &&
        equals(filter.severity, entry.severity) &&
        equals(filter.success, entry.success) &&
        equals(filter.initiatorId, entry.initiator.id) &&
        isWithin(entry.date, filter.dateFrom, filter.dateTo) &&
        equals(identifier, entry.dataIdentifier ?? ''),
    );
    return mapPage(page, ({ record, ...entry }) => ({
      ...presentLogEntry(entry),
      record: record && { ...record, isDeleted: isDeleted(call.store, record) },
    }));
  }),

  getListLogInitiatorsMockHandler(() => {
    const latest = new Map(
      call.store.all('logs').map(({ initiator }) => [initiator.id, initiator]),
    );
    return [...latest.values()].flatMap(({ id, name, email, role }) =>
      id ? { id, name, email, role } : [],
    );
  }),
];
