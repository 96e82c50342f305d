import { listLogsQueryParams } from '@/api/generated/zod/logs';

import type { Call } from '../../engine/call';
import { listRows, mapPage } from '../../engine/listing';
import { isDeleted } from '../../engine/log-records';
import type { Records } from '../../engine/records';
import {
  getListLogInitiatorsMockHandler,
  getListLogsMockHandler,
} from '../../generated/logs/logs.msw';

const SEVERITIES = ['info', 'warning', 'error'];

export const presentLogEntry = ({ subjects: _subjects, ...entry }: Records['logs']) => ({
  ...entry,
  // Only a refusal with a problem code has a code stored.
  messageCode: entry.messageCode ?? (entry.success ? 'done' : 'refused'),
});

export const logHandlers = (call: Call) => [
  getListLogsMockHandler(() => {
    const { search = '' } = call.query(listLogsQueryParams);
    // A search for `projects/4` must not find `projects/42`.
    const identifier = /^\w+\/\d+$/.exec(search.trim())?.[0];
    const page = listRows(call, call.store.all('logs'), {
      where: ({ dataIdentifier }) => !identifier || dataIdentifier === identifier,
      sorts: { severity: ({ severity }) => SEVERITIES.indexOf(severity) },
    });
    return mapPage(page, ({ record, ...entry }) => ({
      ...presentLogEntry(entry),
      record: record && { ...record, isDeleted: isDeleted(call, record) },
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
