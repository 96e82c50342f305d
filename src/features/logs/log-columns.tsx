import { Box } from '@chakra-ui/react';
import { t } from 'i18next';
import { CheckIcon, X } from 'lucide-react';

import type { LogEntry, LogSeverity, LogSort } from '@/api/generated/model';
import { timed } from '@/components/list/columns';
import type { ListColumn } from '@/components/list/list';
import { eventOf, messageOf } from '@/components/log-entries';
import { isRecordKind, RecordLink } from '@/components/record-link';
import { labelOf, yesOrNo } from '@/i18n/labels';
import { joined } from '@/lib/text';
import { labelsOf, type Status, StatusBadge } from '@/ui/values/status-badge';
import { Clipped } from '@/ui/values/values';

import { deviceName } from './device';
import { EventData } from './event-data';

export const SEVERITIES = {
  info: { label: 'admin.admin_logs.severity.info', color: 'gray' },
  warning: { label: 'admin.admin_logs.severity.warning', color: 'orange' },
  error: { label: 'admin.admin_logs.severity.error', color: 'red' },
} satisfies Record<LogSeverity, Status>;

function Subject({ entry: { record, dataIdentifier } }: { entry: LogEntry }) {
  const name =
    record && isRecordKind(record.type) && !record.isDeleted ? (
      <RecordLink kind={record.type} id={record.id}>
        {record.name}
      </RecordLink>
    ) : (
      record?.name
    );

  return (
    <Box truncate title={joined(record?.name, dataIdentifier)}>
      {name} <code>{dataIdentifier}</code>
    </Box>
  );
}

function Outcome({ success }: { success: boolean }) {
  const label = t(success ? 'admin.admin_logs.succeeded' : 'admin.admin_logs.failed');
  return (
    <Box role="img" aria-label={label} title={label} color={success ? 'brand.fg' : 'fg.error'}>
      {success ? <CheckIcon /> : <X />}
    </Box>
  );
}

const INITIATOR_WIDTH = { base: '36', '2xl': '52' };

export const logColumns: ListColumn<LogEntry, LogSort>[] = [
  {
    id: 'date',
    slot: 'amount',
    header: 'admin.admin_logs.table.date',
    sortKey: 'date',
    ...timed(({ date }: LogEntry) => date),
  },
  {
    id: 'initiator',
    header: 'admin.admin_logs.table.initiator',
    sortKey: 'initiator',
    value: ({ initiator }) => joined(initiator?.name, initiator?.email, initiator?.role),
    slot: 'detail',
    cell: ({ initiator }) => (
      <Box maxW={INITIATOR_WIDTH}>
        <Clipped text={joined(initiator?.name, initiator?.role)} />
      </Box>
    ),
    below: ({ initiator }) =>
      initiator?.email && (
        <Box maxW={INITIATOR_WIDTH}>
          <Clipped text={initiator.email} />
        </Box>
      ),
  },
  {
    id: 'device',
    header: 'admin.admin_logs.table.device',
    sortKey: 'device',
    value: ({ initiator }) => joined(initiator?.ip, deviceName(initiator?.device)),
    cell: ({ initiator }) => <Clipped text={initiator?.ip} />,
    below: ({ initiator }) =>
      initiator?.device && (
        <Box maxW="32" truncate title={initiator.device}>
          {deviceName(initiator.device)}
        </Box>
      ),
  },
  {
    id: 'type',
    slot: 'name',
    header: 'admin.orders.type',
    sortKey: 'type',
    value: (entry) => eventOf(entry),
    cell: (entry) => (
      <Box
        w="32"
        whiteSpace="normal"
        lineHeight="1.05rem"
        overflowWrap="anywhere"
        title={entry.type}
      >
        {eventOf(entry)}
      </Box>
    ),
  },
  {
    id: 'severity',
    slot: 'status',
    header: 'admin.admin_logs.table.severity',
    sortKey: 'severity',
    value: ({ severity }) => labelOf(labelsOf(SEVERITIES), severity),
    cell: ({ severity }) => <StatusBadge value={severity} statuses={SEVERITIES} />,
  },
  {
    id: 'message',
    header: 'admin.admin_logs.table.message',
    sortKey: 'message',
    layout: 'stretch',
    value: (entry) => joined(messageOf(entry), entry.record?.name, entry.dataIdentifier),
    cell: (entry) => <Clipped text={messageOf(entry)} />,
    below: (entry) => <Subject entry={entry} />,
  },
  {
    id: 'eventData',
    header: 'admin.admin_logs.table.event_data',
    sortKey: 'eventData',
    value: ({ eventData }) => (eventData ? JSON.stringify(eventData) : undefined),
    cell: () => t('admin.admin_logs.show'),
    expansion: (entry) =>
      Object.keys(entry.eventData ?? {}).length > 0 && <EventData entry={entry} />,
  },
  {
    id: 'success',
    header: 'admin.admin_logs.table.success',
    sortKey: 'success',
    value: ({ success }) => yesOrNo(success),
    cell: ({ success }) => <Outcome success={success} />,
  },
];
