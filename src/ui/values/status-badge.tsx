import { t } from 'i18next';

import type { TextKey } from '@/i18n/texts';
import { isKeyOf, mapValues } from '@/lib/objects';

import { Badge, type BadgeProps } from './badge';
import { Dash } from './values';

export interface Status {
  label: TextKey;
  color: NonNullable<BadgeProps['color']>;
}

export const labelsOf = <State extends string>(statuses: Record<State, Status>) =>
  mapValues(statuses, ({ label }) => label);

/** A state from the server. One that the console does not know shows as it was sent. */
export function StatusBadge({
  value,
  statuses,
}: {
  value: string | undefined;
  statuses: Record<string, Status>;
}) {
  const status = isKeyOf(statuses, value) ? statuses[value] : undefined;
  if (!value) return <Dash />;
  return <Badge color={status?.color}>{status ? t(status.label) : value}</Badge>;
}
