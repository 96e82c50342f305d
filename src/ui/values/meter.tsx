import { Box, type BoxProps } from '@chakra-ui/react';

interface MeterProps extends BoxProps {
  value: number;
  max: number;
  /** Without one it only decorates a figure, and screen readers skip it. */
  label?: string;
}

/** A bar that fills up to `max`, in the colour of its `colorPalette`. */
export function Meter({ value, max, label, ...box }: MeterProps) {
  const shown = Math.max(0, Math.min(value, max));
  const meaning = label
    ? { role: 'meter', 'aria-label': label, 'aria-valuenow': shown, 'aria-valuemax': max }
    : { 'aria-hidden': true };
  return (
    <Box
      data-graphic
      h="1.5"
      rounded="full"
      bg="bg.emphasized"
      overflow="clip"
      {...meaning}
      {...box}
    >
      <Box h="full" bg="colorPalette.border" style={{ width: `${max && (100 * shown) / max}%` }} />
    </Box>
  );
}
