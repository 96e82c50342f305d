import { Progress } from '@chakra-ui/react';
import { progressSlotRecipe } from '@chakra-ui/react/theme';

/** Without a `value`, it is indeterminate. */
export const ProgressBar = ({
  label,
  value,
  max,
}: {
  label: string;
  value?: number;
  max: number;
}) => (
  <Progress.Root
    recipe={progressSlotRecipe}
    size="sm"
    colorPalette="brand"
    value={value === undefined ? null : Math.min(value, max)}
    max={Math.max(max, 1)}
    translations={{ value: () => label }}
  >
    <Progress.Label mb="1.5" fontWeight="normal" fontVariantNumeric="tabular-nums">
      {label}
    </Progress.Label>
    <Progress.Track>
      <Progress.Range />
    </Progress.Track>
  </Progress.Root>
);
