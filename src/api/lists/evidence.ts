// Detects whether the server applied a request's search, filters and sort.

import { hasStatus } from '@/lib/failure';
import { keyOf } from '@/lib/objects';

import { contradicts, showsInRows } from './contradictions';
import { type Criterion, nameOf, opposite, type Paging } from './criteria';
import { holds } from './fields';
import { sortValueOf } from './matching';
import { isRefusal, type SentPage, type Source } from './source';
import { checkTotal } from './totals';

/** Limits to try when the server refuses one. 0 means sending no limit. */
const SMALLER_LIMITS = [100, 50, 25, 10, 0];

/** Concurrent requests with the same filter share one probe. */
const runningProbes = new Map<string, Promise<void>>();

const sequenceOf = ({ rows }: SentPage) => rows.map(keyOf).join();

/**
 * Whether the probe shows that the server applies the criterion. Undefined if it is inconclusive.
 */
function judge(page: SentPage, probe: SentPage, other: Criterion) {
  if (other.kind === 'sort') {
    if (sequenceOf(page) !== sequenceOf(probe)) return !contradicts(probe.rows, other);
    // Blanks may come last in either direction, so only distinct values must swap places.
    const values = page.rows
      .filter((row) => other.fields.some((field) => holds(row, field)))
      .map((row) => other.fields.map((field) => sortValueOf(row, field)).join(''));
    return values.length > 0 && new Set(values.filter(Boolean)).size < 2 ? undefined : false;
  }
  if (!other.choices) return probe.rows.length === 0;
  if (showsInRows(probe.rows, other)) return !contradicts(probe.rows, other);
  const keys = new Set(page.rows.map(keyOf));
  return !probe.rows.some((row) => keys.has(keyOf(row)));
}

/** Requests the same page with one criterion reversed, and records the result. */
async function probe(source: Source, criteria: Criterion[], criterion: Criterion, page: SentPage) {
  const other = opposite(criterion);
  if (!other) return source.learnWorks(nameOf(criterion));
  const changed = criteria.map((one) => (one === criterion ? other : one));
  const isHeeded = await source.ask(changed, page.asked).then(
    async (answer) => {
      const verdict = judge(page, answer, other);
      const { totalCount } = page.pagination;
      // Different rows with the same total suggest that the server counts before it filters.
      if (
        verdict &&
        other.kind !== 'sort' &&
        totalCount &&
        totalCount === answer.pagination.totalCount
      )
        await checkTotal(source, criteria, page);
      return verdict;
    },
    (error: unknown) => {
      // A server that rejects a made-up value does read the parameter.
      if (hasStatus(error, 400, 404, 422)) return true;
      throw error;
    },
  );
  if (isHeeded) source.learnWorks(nameOf(criterion));
  else if (isHeeded === false) source.learnLacks(nameOf(criterion));
}

async function probeOnce(...[source, criteria, criterion, page]: Parameters<typeof probe>) {
  const name = `${source.id}.${nameOf(criterion)}`;
  const isKnown = () => source.works(nameOf(criterion)) || source.lacks(nameOf(criterion));
  // If another request's probe is cancelled, this one runs instead.
  while (runningProbes.has(name)) await Promise.allSettled([runningProbes.get(name)]);
  if (isKnown()) return;
  const running = probe(source, criteria, criterion, page).finally(() =>
    runningProbes.delete(name),
  );
  runningProbes.set(name, running);
  await running;
}

/** An empty page is right under any filter, and a single row under any sort. */
export const canBeWrong = ({ rows, pagination }: SentPage, { kind }: Criterion) =>
  rows.length > 0 && !(kind === 'sort' && rows.length === 1 && pagination.totalCount === 1);

/** Finds the parameter that causes a 400, by leaving parameters out. Undefined if none does. */
async function explainRefusal(source: Source, criteria: Criterion[], paging: Paging) {
  const required = criteria.filter(({ isParameter }) => isParameter);
  const isRefused = (extra: Criterion[], limit?: number) =>
    source.ask([...required, ...extra], paging, limit).then(
      () => false,
      (error: unknown) => {
        if (isRefusal(error)) return true;
        throw error;
      },
    );

  const optional = criteria.filter(({ isParameter }) => !isParameter);
  if (optional.length === 0 || (await isRefused([]))) {
    const sent = Math.min(paging.limit, source.largestLimit());
    for (const limit of SMALLER_LIMITS.filter((smaller) => smaller < sent))
      if (!(await isRefused([], limit))) return source.learnLimit(limit);
    return undefined;
  }

  const refused: Criterion[] = [];
  for (const criterion of optional) {
    // If another value is accepted, the parameter works and only this value is invalid.
    if ((await isRefused([criterion])) && (await isRefused([opposite(criterion) ?? criterion])))
      refused.push(criterion);
  }
  return refused.length > 0 ? source.learnLacks(...refused.map(nameOf)) : undefined;
}

/** Fetches one page. Throws `Learned` if the server ignored or refused a criterion. */
export async function askChecked(source: Source, criteria: Criterion[], paging: Paging) {
  const page = await source.ask(criteria, paging).catch(async (error: unknown) => {
    const learned = isRefusal(error) && (await explainRefusal(source, criteria, paging));
    throw learned || error;
  });

  const broken = criteria.filter((criterion) => contradicts(page.rows, criterion));
  if (broken.length > 0) throw source.learnLacks(...broken.map(nameOf));

  await Promise.all(
    criteria
      .filter((criterion) => canBeWrong(page, criterion))
      .map((criterion) => probeOnce(source, criteria, criterion, page)),
  );
  if (criteria.some((criterion) => source.lacks(nameOf(criterion)))) throw source.learnLacks();
  return page;
}
