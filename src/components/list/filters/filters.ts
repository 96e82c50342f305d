import { YES_NO } from '@/i18n/labels';
import type { TextKey } from '@/i18n/texts';
import { endOfDay, parseDay, startOfDay, today } from '@/lib/dates';
import { type DayRange, presetRange, RANGE_PRESETS } from '@/lib/day-range';
import { parseId } from '@/lib/numbers';
import { isKeyOf } from '@/lib/objects';
import { type Option, optionsOf } from '@/ui/controls/select';

import type { PickableSource } from '../../search/source';

interface BaseFilter<Filter, Name, Text> {
  /** Its search parameter in the URL. */
  name: Name;
  label: TextKey;
  /** Turns the parameter's text into the API's filter. An invalid text gives `undefined`. */
  read: (text: string) => Partial<Filter> | undefined;
  /** Never set. Its type is the texts that a link or a view may give. */
  accepts?: Text;
}

export type ListFilter<
  Filter = object,
  Name extends string = string,
  Text extends string = string,
> = BaseFilter<Filter, Name, Text> &
  (
    | { kind: 'choice'; options: () => Option[] }
    | { kind: 'range' }
    | { kind: 'text' }
    | { kind: 'record'; source: PickableSource }
  );

/** The search parameters of a list's filters, such as `{ seen?: 'yes' | 'no' }`. */
export type FilterSearch<Filters extends ListFilter[]> = {
  [Filter in Filters[number] as Filter['name']]?: Filter['accepts'];
};

export const pickFilters = <Filter extends ListFilter, Name extends Filter['name']>(
  filters: Filter[],
  names: Name[],
) =>
  filters.filter((filter): filter is Extract<Filter, { name: Name }> =>
    names.some((name) => name === filter.name),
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
): ListFilter<Record<Key, Value>, Key, Value> => ({
  kind: 'choice',
  name,
  label,
  options: () => optionsOf(options),
  read: (text) => (isKeyOf(options, text) ? entry(name, text) : undefined),
});

/** A choice with computed options, or whose value `ask` converts for the API. */
export const optionFilter = <Filter, Name extends string, Text extends string = string>(
  name: Name,
  label: TextKey,
  options: () => (Option & { value: Text })[],
  ask: (value: string) => Filter,
): ListFilter<Filter, Name, Text> => ({
  kind: 'choice',
  name,
  label,
  options,
  read: (text) => (text && options().some(({ value }) => value === text) ? ask(text) : undefined),
});

export const yesNoFilter = <Key extends string>(
  name: Key,
  label: TextKey,
): ListFilter<Record<Key, boolean>, Key, keyof typeof YES_NO> => ({
  ...choiceFilter(name, label, YES_NO),
  read: (text) => (isKeyOf(YES_NO, text) ? entry(name, text === 'yes') : undefined),
});

export const textFilter = <Key extends string>(
  name: Key,
  label: TextKey,
): ListFilter<Record<Key, string>, Key> => ({
  kind: 'text',
  name,
  label,
  read: (text) => (text.trim() ? entry(name, text.trim()) : undefined),
});

export const recordFilter = <Key extends string>(
  name: Key,
  label: TextKey,
  source: PickableSource,
): ListFilter<Record<Key, number>, Key> => ({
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

/** A preset, which is relative to today, or `from..to`, where either end may be empty. */
type RangeText = (typeof RANGE_PRESETS)[number] | `${string}..${string}`;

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
): ListFilter<Record<`${Name}From` | `${Name}To`, string>, Name, RangeText> => ({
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
