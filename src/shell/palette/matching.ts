import { t } from 'i18next';

import type { Fact, PaletteHit } from '@/components/search/source';
import { formatAmount } from '@/lib/money';
import { spellingsOf } from '@/lib/pasted';
import { fold, joined } from '@/lib/text';

const textOf = ([, value]: Fact) => fold(String(value ?? ''));

/** Tells how the hits of one search match it. */
export function matcherFor(search: string) {
  const spellings = spellingsOf(search).map(fold);
  const holds = (text: string) =>
    spellings.some((spelling) => spelling.split(' ').every((word) => text.includes(word)));
  // Many orders share an amount, so one never makes an exact hit.
  const isExact = (fact: Fact) => typeof fact[1] === 'string' && spellings.includes(textOf(fact));
  const fits = (fact: Fact) =>
    typeof fact[1] === 'number' ? spellings.includes(textOf(fact)) : holds(textOf(fact));

  return {
    isExact: ({ facts }: PaletteHit) => facts.some(isExact),
    /** The hit's detail, led by what matched unless that shows already. */
    detailOf: ({ title, detail, facts }: PaletteHit) => {
      const shown = fold(joined(title, detail));
      const [label, value] =
        facts.find(isExact) ?? (holds(shown) ? undefined : facts.find(fits)) ?? [];
      const text = typeof value === 'number' ? formatAmount(value) : value;
      return label && text && !shown.includes(fold(text))
        ? joined(`${t(label)} ${text}`, detail)
        : detail;
    },
  };
}
