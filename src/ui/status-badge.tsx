import { Badge } from '@chakra-ui/react';
import { memo } from 'react';
import { useTranslation } from 'react-i18next';

import type { TextKey } from '@/i18n/texts';
import { isKeyOf, mapValues } from '@/lib/objects';

export interface Status {
  label: TextKey;
  color: 'green' | 'blue' | 'orange' | 'red' | 'gray';
}

export const labelsOf = <State extends string>(statuses: Record<State, Status>) =>
  mapValues(statuses, ({ label }) => label);

/** A state from the server. One that the console does not know gets a neutral badge. */
export const StatusBadge = memo(function StatusBadge({
  value,
  statuses,
}: {
  value: string;
  statuses: Record<string, Status>;
}) {
  const { t } = useTranslation();
  const status = isKeyOf(statuses, value) ? statuses[value] : undefined;
  return (
    <Badge
      colorPalette={status?.color}
      variant={status ? 'subtle' : 'outline'}
      title={status ? undefined : value}
    >
      {t(status?.label ?? 'app.global.unknown')}
    </Badge>
  );
});
