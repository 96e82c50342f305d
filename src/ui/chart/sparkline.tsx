import { chakra } from '@chakra-ui/react';

const HEIGHT = 30;

/** The shape of a series, from zero up. The figure beside it says the same in words. */
export function Sparkline({ values }: { values: number[] }) {
  const [lowest, highest] = [Math.min(0, ...values), Math.max(0, ...values)];
  const heightOf = (value: number) => ((HEIGHT - 2) * (value - lowest)) / (highest - lowest || 1);
  const line = values.map((value, x) => `${x},${(HEIGHT - 1 - heightOf(value)).toFixed(1)}`);
  const last = Math.max(values.length - 1, 1);

  return (
    <chakra.svg
      aria-hidden
      viewBox={`0 0 ${last} ${HEIGHT}`}
      preserveAspectRatio="none"
      flex="1"
      w="0"
      h="7"
      color="colorPalette.border"
    >
      <polygon
        points={`0,${HEIGHT} ${line.join(' ')} ${last},${HEIGHT}`}
        fill="currentColor"
        opacity={0.1}
      />
      <polyline
        points={line.join(' ')}
        fill="none"
        stroke="currentColor"
        strokeWidth={1.5}
        strokeLinejoin="round"
        vectorEffect="non-scaling-stroke"
      />
    </chakra.svg>
  );
}
