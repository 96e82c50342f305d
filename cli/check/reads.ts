import type { Operation } from '../../contract/operations';
import { checkCors } from './cors';
import { expectAnswer } from './expectations';
import { checkCapability, checkTokens, checkUnknownId } from './guards';
import { checkList } from './lists/check-list';
import { checkInvoiceLink, readOpenOrder } from './orders';
import { ignoreVerdict } from './outcomes';
import { rowsOf } from './pointers';
import type { Run } from './run';
import { sampleOf } from './samples';

export async function checkRead(run: Run, operation: Operation) {
  const { ledger } = run;
  await ledger.check(operation, 'answer', async () => expectAnswer(await sampleOf(run, operation)));
  const sample = await sampleOf(run, operation).catch(ignoreVerdict);
  // An unreadable answer, such as a site's fallback page, would fail all the other checks too.
  if (!sample || sample.failure) return;
  run.seen.answers.set(operation.id, sample);

  if (rowsOf(sample.json)?.length === 0) {
    const name = operation.isPaged ? 'rows, paging, sort and filters' : 'rows';
    ledger.record(operation, name, { status: 'skipped', reason: 'The list is empty.' });
  }
  if (operation.isPaged) await checkList(run, sample);
  if (operation.id === 'listOrders') {
    await checkInvoiceLink(run, sample);
    run.seen.openOrder = await readOpenOrder(run, sample);
  }

  const anonymous = await checkTokens(run, sample);
  await checkCapability(run, sample);
  await checkUnknownId(run, sample);
  await checkCors(run, sample.call, [sample, anonymous]);
}
