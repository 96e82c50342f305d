import { t } from 'i18next';

import type { TextKey } from '@/i18n/texts';
import { isKeyOf, mapValues } from '@/lib/objects';

import { Badge, type BadgeProps } from './badge';

export interface Status {
  label: TextKey;
  color: NonNullable<BadgeProps['color']>;
}

export const labelsOf = <State extends string>(statuses: Record<State, Status>) =>
  mapValues(statuses, ({ label }) => label);

/** A state from the server. One that the console does not know gets a neutral badge. */
export function StatusBadge({
  value,
  statuses,
}: {
  value: string;
  statuses: Record<string, Status>;
}) {
  const status = isKeyOf(statuses, value) ? statuses[value] : undefined;
  return (
    <Badge color={status?.color} title={status ? undefined : value}>
      {t(status?.label ?? 'app.global.unknown')}
    </Badge>
  );
}
