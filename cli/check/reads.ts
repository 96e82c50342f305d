import type { Operation } from '../../mocks/contract';
import { type Exchange, MADE_UP_TOKEN } from './client';
import { checkCors } from './cors';
import { expectAnswer, isSuccess } from './expectations';
import { checkFilter, filtersOf } from './filters';
import { checkCapability, checkUnknownId } from './guards';
import { isPage, openList } from './list';
import { ignoreVerdict } from './outcomes';
import { checkLimit, checkOffset, checkTotal } from './paging';
import { rowsOf } from './pointers';
import type { Run } from './run';
import { isPaged, sampleOf } from './samples';
import { checkSort, sortsOf } from './sorting';

async function checkList(run: Run, sample: Exchange) {
  const { ledger } = run;
  const { operation } = sample.call;
  if (sample.status !== 200 || !isPage(sample)) {
    const reason = 'The answer is not a page.';
    return ledger.record(operation, 'paging, sort and filters', { status: 'skipped', reason });
  }

  const list = openList(run, sample);
  await ledger.check(operation, 'totalCount', () => checkTotal(list));
  if (list.sample.data.length === 0) return;

  await ledger.check(operation, 'limit', () => checkLimit(list));
  await ledger.check(operation, 'offset', () => checkOffset(list));
  for (const sort of sortsOf(list))
    await ledger.check(operation, `sort=${sort}`, () => checkSort(list, sort));
  for (const filter of filtersOf(list))
    await ledger.check(operation, filter.name, () => checkFilter(list, filter));
}

export async function checkRead(run: Run, operation: Operation) {
  const { client, ledger } = run;
  await ledger.check(operation, 'answer', async () => expectAnswer(await sampleOf(run, operation)));
  const sample = await sampleOf(run, operation).catch(ignoreVerdict);
  // What is not even JSON, such as a page served for any path, would only fail every other check.
  if (!sample || !isSuccess(sample) || sample.json === undefined) return;

  if (rowsOf(sample.json)?.length === 0) {
    const name = isPaged(operation) ? 'rows, paging, sort and filters' : 'rows';
    ledger.record(operation, name, { status: 'skipped', reason: 'The list is empty.' });
  }
  if (isPaged(operation)) await checkList(run, sample);

  let anonymous: Exchange | undefined;
  if (operation.needsAccessToken) {
    await ledger.check(operation, 'no token', async () => {
      anonymous = await client.send(sample.call, undefined);
      expectAnswer(anonymous, 401);
    });
    await ledger.check(operation, 'made-up token', async () =>
      expectAnswer(await client.send(sample.call, MADE_UP_TOKEN), 401),
    );
  }
  await checkCapability(run, sample);
  await checkUnknownId(run, sample);
  await checkCors(run, operation, [sample, anonymous]);
}
