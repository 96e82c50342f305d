import { linkOptions } from '@tanstack/react-router';
import type { ReactNode } from 'react';

import type { RelatedRecord } from '@/api/generated/model';
import { isKeyOf } from '@/lib/objects';
import { mayOpen } from '@/session/access';
import { useCurrentUser } from '@/session/current-user';
import { TextLink, Truncated } from '@/ui/values/text';
import { Dash } from '@/ui/values/values';

const RECORD_ROUTES = {
  conversion: '/validation/affiliate/conversions/$id',
  customer: '/validation/users/$id',
  email: '/validation/communication/emails/$id',
  order: '/validation/orders/$id',
  partner: '/validation/affiliate/partners/$id',
  payout: '/validation/affiliate/payouts-requests/$id',
  priceLevel: '/validation/products/pricing-levels/$id',
  product: '/validation/products/$id',
  project: '/validation/projects/$id',
  staff: '/admin/users/$id',
} as const;

export type RecordKind = keyof typeof RECORD_ROUTES;

export const isRecordKind = (kind: string) => isKeyOf(RECORD_ROUTES, kind);

export const recordLink = (kind: RecordKind, id: number) =>
  linkOptions({ to: RECORD_ROUTES[kind], params: { id: String(id) } });

interface RecordLinkProps {
  kind: RecordKind;
  id: number | null | undefined;
  children: ReactNode;
}

/** A related record. It is plain text for someone who may not open it. */
export function RecordLink({ kind, id, children }: RecordLinkProps) {
  const user = useCurrentUser();
  if (!children) return <Dash />;
  // A server may name a kind of record that the console has no page for.
  if (!id || !isRecordKind(kind) || !mayOpen(user, RECORD_ROUTES[kind])) return children;
  return <TextLink {...recordLink(kind, id)}>{children}</TextLink>;
}

export const RelatedLink = ({ record }: { record: RelatedRecord | undefined }) =>
  record ? (
    <RecordLink kind={record.type} id={record.id}>
      {record.name}
    </RecordLink>
  ) : (
    <Dash />
  );

/** A link for a table cell that clips its text. */
export const ClippedLink = ({
  text,
  ...link
}: Omit<RecordLinkProps, 'children'> & { text: string | undefined }) => (
  <Truncated title={text}>
    <RecordLink {...link}>{text}</RecordLink>
  </Truncated>
);
