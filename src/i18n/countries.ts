import { compareCzech } from '@/lib/text';

import { countryName } from './labels';

/** The home markets, then the rest of the EU and its neighbours. */
const HOME = ['CZ', 'SK'];
const OTHERS =
  'AT BE BG CH CY DE DK EE ES FI FR GB GR HR HU IE IT LT LU LV MT NL NO PL PT RO SE SI UA US'.split(
    ' ',
  );

/** `current` are offered even where the list lacks them. */
export function countryOptions(...current: string[]) {
  const option = (value: string) => ({ value, label: countryName(value) ?? value });
  const others = [...new Set([...OTHERS, ...current])].filter(
    (code) => code && !HOME.includes(code),
  );
  return [
    ...HOME.map(option),
    ...others.map(option).sort((a, b) => compareCzech(a.label, b.label)),
  ];
}
