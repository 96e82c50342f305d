import { Span } from '@chakra-ui/react';

import { formatNumber } from '@/lib/format';

import { VisuallyHidden } from './text';

export const formatChange = (percent: number) =>
  `${percent > 0 ? '+' : percent < 0 ? '−' : ''}${formatNumber(Math.abs(percent))}\u00a0%`;

interface ChangeProps {
  from: number;
  to: number;
  /** What is compared with what. */
  meaning: string;
}

/** A figure's change in per cent. A change from nothing has no such figure. */
export function Change({ from, to, meaning }: ChangeProps) {
  if (from <= 0) return null;
  const percent = Math.round((100 * (to - from)) / from);
  return (
    <Span
      title={meaning}
      colorPalette={percent > 0 ? 'brand' : percent < 0 ? 'red' : 'gray'}
      color="colorPalette.fg"
      textStyle="xs"
      fontWeight="medium"
      letterSpacing="normal"
      whiteSpace="nowrap"
    >
      {formatChange(percent)}
      <VisuallyHidden> {meaning}</VisuallyHidden>
    </Span>
  );
}
