const SAMPLE_SIZE = 100;
/** In places of the sample. It makes it likely that the slice falls into the smaller part. */
const MARGIN = 2;

/**
 * Gives `items.toSorted(compare).slice(start, end)` for about one comparison an item, where sorting
 * 200,000 takes seventeen. `compare` must tell any two items apart.
 */
export function sortedSlice<Item>(
  items: readonly Item[],
  compare: (a: Item, b: Item) => number,
  start: number,
  end: number,
): Item[] {
  if (start >= items.length || end <= 0) return [];
  const from = Math.max(start, 0);
  const step = Math.floor(items.length / SAMPLE_SIZE);
  if (step < 5 || end - from > items.length / 2) return items.toSorted(compare).slice(from, end);

  const sample = items.filter((_, index) => index % step === 0).sort(compare);
  const isNearTop = from + end < items.length;
  const place = Math.floor(isNearTop ? end / step + MARGIN : from / step - MARGIN);
  const pivot = sample[place];
  if (pivot === undefined) throw new Error('The pivot lies outside the sample.');

  const before: Item[] = [];
  const after: Item[] = [];
  for (const item of items) (compare(item, pivot) < 0 ? before : after).push(item);
  return [
    ...sortedSlice(before, compare, from, end),
    ...sortedSlice(after, compare, from - before.length, end - before.length),
  ];
}
