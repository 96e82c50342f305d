import { chakra } from '@chakra-ui/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import type { ValidationRequest, Validity } from '@/api/generated/model';
import { useGetValidationRequest } from '@/api/generated/statistics';
import { serviceName } from '@/components/product-labels';
import { RefreshError } from '@/ui/feedback/query-content';
import type { Column } from '@/ui/table/column';
import { CopyText } from '@/ui/values/copy-text';
import { type Status, StatusBadge } from '@/ui/values/status-badge';
import { Faint } from '@/ui/values/text';
import { Credits, Dash, Time } from '@/ui/values/values';

const LONGEST_URL = 50;

export const VALIDITIES = {
  valid: { label: 'admin.requests.valid', color: 'green' },
  corrected: { label: 'admin.requests.corrected', color: 'blue' },
  invalid: { label: 'admin.requests.invalid', color: 'red' },
} satisfies Record<Validity, Status>;

function validityOf({ response }: ValidationRequest): Validity {
  if (response?.result?.isValid) return 'valid';
  return response?.resultCorrected?.isValid ? 'corrected' : 'invalid';
}

/** A request can bill several services. If it billed none, its code names the service. */
function servicesOf({ billing, request }: ValidationRequest) {
  const codes = billing?.services?.length
    ? billing.services.map(({ code }) => code)
    : request.code.split('.', 1);
  return codes.map(serviceName).join(', ');
}

const Expandable = chakra('details', {
  base: {
    '& summary': { py: '1', cursor: 'pointer' },
    '& pre': {
      maxW: 'sm',
      mb: '2',
      fontSize: 'xs',
      whiteSpace: 'pre-wrap',
      overflowWrap: 'anywhere',
    },
  },
});

/** List rows may be truncated, so fetch the full request when its row is expanded. */
function RequestDetails({ record }: { record: ValidationRequest }) {
  const [isOpen, setOpen] = useState(false);

  return (
    <Expandable onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <code>{record.request.code}</code>
      </summary>
      {isOpen && <RequestContent record={record} />}
    </Expandable>
  );
}

function RequestContent({ record }: { record: ValidationRequest }) {
  const { t } = useTranslation();
  const query = useGetValidationRequest(record.id ?? 0);
  const { request, response } = query.data ?? record;
  const correction = response?.resultCorrected?.data;
  return (
    <>
      <RefreshError query={query} />
      <pre>{JSON.stringify(request.query ?? {}, null, 2)}</pre>
      {correction && (
        <>
          <Faint>{t('admin.requests.corrected_to')}</Faint>
          <pre>{JSON.stringify(correction, null, 2)}</pre>
        </>
      )}
    </>
  );
}

function SourceUrl({ url }: { url: string | undefined }) {
  if (!url) return <Dash />;
  return (
    <span title={url}>{url.length > LONGEST_URL ? `${url.slice(0, LONGEST_URL)}…` : url}</span>
  );
}

export const requestColumns: Column<ValidationRequest>[] = [
  { id: 'type', header: 'admin.requests.type', cell: servicesOf },
  {
    id: 'details',
    header: 'admin.requests.details',
    cell: (record) => <RequestDetails record={record} />,
  },
  {
    id: 'validity',
    header: 'admin.requests.validity',
    cell: (record) => <StatusBadge value={validityOf(record)} statuses={VALIDITIES} />,
  },
  { id: 'ip', header: 'admin.requests.ip', cell: ({ client }) => <CopyText text={client?.ip} /> },
  {
    id: 'credits',
    header: 'admin.dashboard.credits',
    layout: 'end',
    cell: ({ billing }) => <Credits value={billing?.price} />,
  },
  { id: 'time', header: 'app.global.time', cell: ({ dateTime }) => <Time value={dateTime} /> },
  {
    id: 'source',
    header: 'admin.requests.source',
    cell: ({ source }) => <SourceUrl url={source?.url} />,
  },
];
