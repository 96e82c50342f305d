import { chakra } from '@chakra-ui/react';
import { useState } from 'react';

import type { ValidationRequest, Validity } from '@/api/generated/model';
import { validityOf } from '@/api/lists/filter-tests';
import { copyable, linked, timed } from '@/components/list/columns';
import type { ListColumn } from '@/components/list/list';
import { serviceName } from '@/components/product-labels';
import { labelOf } from '@/i18n/labels';
import { toReadableUrl } from '@/lib/domains';
import { isRecord } from '@/lib/objects';
import { labelsOf, type Status, StatusBadge } from '@/ui/values/status-badge';
import { Credits, Dash } from '@/ui/values/values';

import { RequestDetail } from './request-detail';

const LONGEST_URL = 50;

export const VALIDITIES = {
  valid: { label: 'admin.requests.valid', color: 'green' },
  corrected: { label: 'admin.requests.corrected', color: 'blue' },
  invalid: { label: 'admin.requests.invalid', color: 'red' },
} satisfies Record<Validity, Status>;

/** A request can bill several services. If it billed none, its code names the service. */
export function servicesOf({ billing, request }: ValidationRequest) {
  const codes = billing?.services?.length
    ? billing.services.map(({ code }) => code)
    : request.code.split('.', 1);
  return codes.map(serviceName).join(', ');
}

const queryTextOf = ({ request }: ValidationRequest) =>
  // A server may send the queried text alone.
  (isRecord(request.query) ? Object.values(request.query) : [request.query ?? ''])
    .map((value) => (typeof value === 'string' ? value : JSON.stringify(value)))
    .join(', ');

const Expandable = chakra('details', { base: { '& summary': { py: '1', cursor: 'pointer' } } });

function ExpandableRequest({ record }: { record: ValidationRequest }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <Expandable onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <code>{record.request.code}</code>
      </summary>
      {isOpen && <RequestDetail row={record} />}
    </Expandable>
  );
}

function SourceUrl({ url }: { url: string | undefined }) {
  if (!url) return <Dash />;
  const text = toReadableUrl(url);
  return (
    <span title={url}>{text.length > LONGEST_URL ? `${text.slice(0, LONGEST_URL)}…` : text}</span>
  );
}

/** For a project's card, where a request opens inside its row. */
export const detailsColumn = {
  id: 'details',
  header: 'admin.requests.details',
  cell: (record: ValidationRequest) => <ExpandableRequest record={record} />,
} as const;

export const requestColumns: ListColumn<ValidationRequest, 'dateTime'>[] = [
  {
    id: 'time',
    header: 'app.global.time',
    sortKey: 'dateTime',
    slot: 'amount',
    ...timed(({ dateTime }: ValidationRequest) => dateTime),
  },
  { id: 'type', header: 'admin.requests.type', value: servicesOf },
  {
    id: 'query',
    header: 'admin.requests.query',
    layout: 'stretch',
    below: 'reason',
    value: queryTextOf,
  },
  {
    id: 'reason',
    header: 'app.global.reason',
    layout: 'stretch',
    isOptional: true,
    value: ({ response }) => response?.result?.reason,
  },
  {
    id: 'project',
    header: 'admin.projects.project',
    layout: 'stretch',
    below: 'source',
    ...linked('project', ({ project }: ValidationRequest) => project),
  },
  {
    id: 'validity',
    header: 'admin.requests.validity',
    slot: 'status',
    value: (record) => labelOf(labelsOf(VALIDITIES), validityOf(record)),
    cell: (record) => <StatusBadge value={validityOf(record)} statuses={VALIDITIES} />,
  },
  {
    id: 'ip',
    header: 'admin.requests.ip',
    ...copyable(({ client }: ValidationRequest) => client?.ip),
  },
  {
    id: 'credits',
    header: 'admin.dashboard.credits',
    layout: 'end',
    isOptional: true,
    value: ({ billing }) => billing?.price,
    cell: ({ billing }) => <Credits value={billing?.price} />,
  },
  {
    id: 'source',
    header: 'admin.requests.source',
    isOptional: true,
    value: ({ source }) => source?.url && toReadableUrl(source.url),
    cell: ({ source }) => <SourceUrl url={source?.url} />,
  },
];
