import { YES_NO } from '@/i18n/labels';
import type { TextKey } from '@/i18n/texts';
import { endOfDay, parseDay, startOfDay, today } from '@/lib/dates';
import { type DayRange, presetRange, RANGE_PRESETS } from '@/lib/day-range';
import { parseId } from '@/lib/numbers';
import { isKeyOf } from '@/lib/objects';
import { type Option, optionsOf } from '@/ui/controls/select';

import type { PickableSource } from '../../search/source';

interface BaseFilter<Filter> {
  /** Its name in the URL, where its whole value is one text. */
  name: string;
  label: TextKey;
  /** What that text asks of the server. A text that means nothing asks for nothing. */
  read: (text: string) => Partial<Filter> | undefined;
}

export type ListFilter<Filter = object> = BaseFilter<Filter> &
  (
    | { kind: 'choice'; options: () => Option[] }
    | { kind: 'range' }
    | { kind: 'record'; source: PickableSource }
  );

function entry<Key extends string, Value>(key: Key, value: Value) {
  const filter: Partial<Record<Key, Value>> = {};
  filter[key] = value;
  return filter;
}

export const choiceFilter = <Key extends string, Value extends string>(
  name: Key,
  label: TextKey,
  options: Record<Value, TextKey>,
): ListFilter<Record<Key, Value>> => ({
  kind: 'choice',
  name,
  label,
  options: () => optionsOf(options),
  read: (text) => (isKeyOf(options, text) ? entry(name, text) : undefined),
});

/** A choice whose options are not fixed texts, or are not what the server is sent. */
export const optionFilter = <Filter>(
  name: string,
  label: TextKey,
  options: () => Option[],
  ask: (value: string) => Filter,
): ListFilter<Filter> => ({
  kind: 'choice',
  name,
  label,
  options,
  read: (text) => (text && options().some(({ value }) => value === text) ? ask(text) : undefined),
});

export const yesNoFilter = <Key extends string>(
  name: Key,
  label: TextKey,
): ListFilter<Record<Key, boolean>> =>
  optionFilter(
    name,
    label,
    () => optionsOf(YES_NO),
    (text) => entry(name, text === 'yes'),
  );

export const recordFilter = <Key extends string>(
  name: Key,
  label: TextKey,
  source: PickableSource,
): ListFilter<Record<Key, number>> => ({
  kind: 'record',
  name,
  label,
  source,
  read(text) {
    const id = parseId(text);
    return id === undefined ? undefined : entry(name, id);
  },
});

/** The two ends of `from..to` as they were typed. A typed date may itself end in a dot. */
export function endsOf(text: string) {
  const [, from, to] = /^(.*?)\.\.(?!\.)(.*)$/.exec(text) ?? [];
  return from === undefined || to === undefined ? undefined : { from, to };
}

/** A preset's name, which keeps moving with the days, or `from..to` with either end left open. */
export function readRange(text: string): Partial<DayRange> | undefined {
  const preset = RANGE_PRESETS.find((name) => name === text);
  if (preset) return presetRange(preset, today());
  const [from, to] = Object.values(endsOf(text) ?? {}).map(parseDay);
  return (from ?? to) ? { from, to } : undefined;
}

/** The filter `created` fills `createdFrom` and `createdTo`. */
export const rangeFilter = <Name extends string>(
  name: Name,
  label: TextKey,
): ListFilter<Record<`${Name}From` | `${Name}To`, string>> => ({
  kind: 'range',
  name,
  label,
  read(text) {
    const range = readRange(text);
    if (!range) return undefined;
    const filter: Partial<Record<`${Name}From` | `${Name}To`, string>> = {};
    filter[`${name}From`] = range.from && startOfDay(range.from).toISOString();
    filter[`${name}To`] = range.to && endOfDay(range.to).toISOString();
    return filter;
  },
});
