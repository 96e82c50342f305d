import { type Criterion, nameOf } from '@/api/lists/criteria';
import { MOST_ROWS } from '@/api/lists/paging';
import { type Failure, hasStatus } from '@/lib/failure';

import { asFailure } from '../client';
import type { Exchange } from '../exchange';
import { describeStatus } from '../expectations';
import { failed, type Harm, lacking, skipped } from '../outcomes';
import { fixForAbsentField } from '../shapes';
import type { List } from './list';
import { checkNameOf, type Part, type Trial } from './parts';

/** The harm of an unsupported search, sort or filter: a note if the console can do it itself. */
function harmOf(list: List, sample: Exchange, part: Part, withheld: Failure | undefined): Harm {
  if (!withheld) return { grade: 'note', fix: 'server' };
  const lack = `${list.id} lacks ${checkNameOf(part)}`;
  const because = (why: string, fix: Harm['fix']): Harm => ({
    grade: 'degrades',
    fix,
    cause: `${lack}, and ${why}`,
  });
  const why = withheld.reason.code?.split('.')[1];
  if (why === 'no_field') return because('no field shows it', fixForAbsentField(sample));
  if (why === 'other_values') return because('its rows use other values', 'adapter');
  if (why === 'too_long') return because(`it has over ${MOST_ROWS} rows`, 'server');
  return because('it cannot be read whole', 'server');
}

async function lacksPart(
  list: List,
  sample: Exchange,
  criterion: Criterion,
  proof: Exchange,
  received: string,
) {
  const { origin, assumed } = list.operation;
  const { kind, choices, isParameter } = criterion;
  list.source.learnLacks(nameOf(criterion));

  // Try every choice, since the rows may use a different value for one of them.
  let withheld: Failure | undefined;
  for (const value of choices ?? [criterion.value])
    withheld ??= await list.whyWithheld([{ ...criterion, value }]);

  const isAssumed = origin === 'assumed' || (!isParameter && assumed.includes(kind));
  const harm = harmOf(list, sample, criterion, withheld);
  const expected = kind === 'sort' ? 'rows in that order' : 'the matching rows';
  // The console's fallback stops at `MOST_ROWS`, so losing a documented parameter always degrades.
  const grade = isAssumed ? harm.grade : 'degrades';
  return lacking(failed(proof, { ...harm, grade, at: '$.data', expected, received }), {
    isAssumed,
    name: `${list.id}.${nameOf(criterion)}`,
  });
}

async function requireAccepted(list: List, criterion: Criterion) {
  const asked = list.source.ask([...list.required, criterion], { limit: 1, offset: 0 });
  if (hasStatus(await asked.then(() => undefined, asFailure), 400, 404, 422))
    throw skipped('The rows have no value to try, and a made-up one is refused.');
}

/** Checks that the server applies a search, sort or filter, with the console's own detection. */
export async function checkPart(list: List, sample: Exchange, part: Part, { values, from }: Trial) {
  const cause = `${list.id} fails with ${checkNameOf(part)}`;
  for (const value of values) {
    const criterion = { ...part, value };
    if (from === 'made-up') await requireAccepted(list, criterion);
    const start = list.sent.length;
    const page = await list.orFail(list.askServer([criterion]), { grade: 'degrades', cause });
    const first = list.sent[start] ?? list.lastSent();

    if (!page) {
      const received = first.failure
        ? describeStatus(list.operation, first)
        : 'rows that show it to be ignored';
      throw await lacksPart(list, sample, criterion, first, received);
    }
    if (part.kind === 'sort' && !list.source.works(nameOf(criterion)))
      throw skipped('The rows have too few different values.');
    if (page.rows.length > 0) return;

    // One of true and false must find something.
    const mustFind = from === 'rows' || typeof value === 'boolean';
    if (mustFind && value === values.at(-1))
      throw await lacksPart(list, sample, criterion, first, 'no rows, though some match');
  }
}
