import { isRefusal } from '@/api/lists/source';

import type { Operation } from '../../contract/operations';
import { requireAvailable } from './availability';
import { inConsole } from './client';
import type { Exchange, Parameters } from './exchange';
import { follow, linksTo } from './links';
import { ignoreVerdict, skipped } from './outcomes';
import { harmlessParameters, requiredIdsOf } from './parameters';
import { rowsOf } from './pointers';
import type { Run } from './run';

/** Tried in order, since a server may refuse a high limit, or any limit. */
const SAMPLE_PAGES = [{ limit: 100, offset: 0 }, { limit: 10, offset: 0 }, {}];
/** How many parent records are tried, to find one whose list is not empty. */
const RECORDS_TRIED = 20;

async function linkedParameters(run: Run, operation: Operation): Promise<Parameters[]> {
  const links = linksTo(operation).filter(({ source }) => !source.isWrite);
  if (links.length === 0 && requiredIdsOf(operation).length === 0) return [{}];

  for (const link of links) {
    const source = await sampleOf(run, link.source).catch(ignoreVerdict);
    const found = source && !source.failure ? follow(link, source) : [];
    if (found.length > 0) return found.slice(0, RECORDS_TRIED);
  }
  // Even with no record to ask for, the answer shows whether the operation exists.
  const parameters = harmlessParameters(operation);
  const exchange = await run.session.send({ operation, parameters });
  if (inConsole(operation).assumed || exchange.status === 403) requireAvailable(run, exchange);
  const sources = links.map(({ source }) => source.id).join(' or ');
  throw skipped(`It needs a record, and ${sources || 'the contract'} gave none.`);
}

async function askFirst({ session }: Run, operation: Operation, linked: Parameters) {
  const [first, ...smaller] = operation.isPaged ? SAMPLE_PAGES : [];
  const ask = (paging = {}) =>
    session.send({
      operation,
      parameters: { ...harmlessParameters(operation), ...paging, ...linked },
    });
  let exchange = await ask(first);
  for (const paging of smaller) if (isRefusal(exchange.failure)) exchange = await ask(paging);
  return exchange;
}

async function takeSample(run: Run, operation: Operation) {
  const enoughRows = operation.isPaged ? 2 : 1;
  const countRows = ({ json }: Exchange) => rowsOf(json)?.length ?? Infinity;

  let fullest: Exchange | undefined;
  for (const linked of await linkedParameters(run, operation)) {
    const exchange = await askFirst(run, operation, linked);
    requireAvailable(run, exchange);
    if (countRows(exchange) >= enoughRows) return exchange;
    if (!fullest || countRows(exchange) > countRows(fullest)) fullest = exchange;
  }
  if (!fullest) throw new Error(`${operation.id} was never called.`);
  return fullest;
}

/** A read's first answer, cached. Its ids come from the answers of the reads that link to it. */
export function sampleOf(run: Run, operation: Operation): Promise<Exchange> {
  const sample = run.samples.get(operation) ?? takeSample(run, operation);
  run.samples.set(operation, sample);
  return sample;
}
