import { nameOf } from '@/api/lists/criteria';
import { MOST_ROWS } from '@/api/lists/paging';
import { Failure } from '@/lib/failure';

import type { Exchange } from '../exchange';
import { ignoreVerdict, skipped } from '../outcomes';
import { valueAt } from '../pointers';
import type { Run } from '../run';
import { recordsOf } from '../shapes';
import { checkPart } from './check-part';
import { type List, openList } from './list';
import { checkLimit, checkOffset, checkTotal, checkUnpaged } from './paging';
import { checkNameOf, partsOf, trialFor } from './parts';

/** Whether the list is short enough for the console to read whole. */
async function isShort(list: List, total: unknown) {
  if (!list.source.lacks('paging')) return Number(total) <= MOST_ROWS;
  const rows = await list.lister
    .readAll()
    .catch((error: unknown) => (error instanceof Failure ? undefined : ignoreVerdict(error)));
  return rows !== undefined;
}

export async function checkList(run: Run, sample: Exchange) {
  const list = openList(run.session, sample.call);
  const { operation, source, required } = list;
  const rows = recordsOf(sample);
  const total = valueAt(sample.json, '/pagination/totalCount');
  const check = (name: string, probe: () => Promise<void>) =>
    run.ledger.check(operation, name, probe);
  const checkOrder = (name: string, probe: () => Promise<void>) =>
    check(name, () => {
      if (rows.length < 2) throw skipped('The list has only one row.');
      return probe();
    });

  // Stop at the first paging fault, which would fail the other paging checks too.
  if (typeof total !== 'number') await check('totalCount', () => checkUnpaged(list, sample));
  for (const [name, probe] of Object.entries({ limit: checkLimit, offset: checkOffset }))
    if (rows.length > 0 && !source.lacks('paging')) await checkOrder(name, () => probe(list));
  const hasPaging = !source.lacks('paging');

  for (const part of rows.length > 0 ? partsOf(list) : []) {
    const given = required.find(({ key }) => key === part.key);
    await (part.kind === 'sort' ? checkOrder : check)(checkNameOf(part), async () => {
      if (required.some((other) => other !== given && source.lacks(nameOf(other))))
        throw skipped('The list ignores a parameter that it requires.');
      const trial = given
        ? { values: [given.value], from: 'contract' as const }
        : await trialFor(run, part, rows);
      await checkPart(list, sample, part, trial);
    });
  }
  if (hasPaging) await check('totalCount', () => checkTotal(list));
  if (operation.id === 'listOrders') run.seen.areOrdersFew = await isShort(list, total);
}
