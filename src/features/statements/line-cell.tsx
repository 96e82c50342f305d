import { Numeric, TwoLines } from '@/ui/values/text';
import { Clipped } from '@/ui/values/values';

import type { Place } from './reading/statement';

export const LineCell = ({ place: { file, line } }: { place: Partial<Place> }) => (
  <TwoLines width="6rem">
    <Numeric isFaint>{line}</Numeric>
    {file && <Clipped text={file} />}
  </TwoLines>
);
