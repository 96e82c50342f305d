import { createAbilities } from '@/api/abilities';
import { type Criterion, nameOf, toQuery } from '@/api/lists/criteria';
import { askChecked } from '@/api/lists/evidence';
import { createLister, type Query, readQuery } from '@/api/lists/lister';
import { readSlice } from '@/api/lists/paging';
import { createSource, Learned } from '@/api/lists/source';

import { asFailure, inConsole } from '../client';
import type { Call, Exchange } from '../exchange';
import { unusable } from '../expectations';
import type { Harm } from '../outcomes';
import { splitParameters } from '../parameters';
import type { Session } from '../session';

/** How many rows a sorted or filtered page is judged by. */
const FIRST_PAGE = { limit: 20, offset: 0 };

export type List = ReturnType<typeof openList>;

function inMemory() {
  let names: string[] = [];
  return { get: () => names, set: (changed: string[]) => void (names = changed) };
}

/** Opens a paged operation through the console's lister, recording its requests and what it learns. */
export function openList(session: Session, call: Call) {
  const { operation } = call;
  const { id } = inConsole(operation);
  const { inPath, query } = splitParameters(call);
  // The lister runs its stricter checks only on a server that it doubts, so always doubt.
  const abilities = {
    ...createAbilities(() => [], inMemory(), inMemory()),
    isDoubtful: () => true,
  };
  const sent: Exchange[] = [];

  async function send(parameters: Query) {
    const exchange = await session.send({ operation, parameters: { ...inPath, ...parameters } });
    sent.push(exchange);
    if (exchange.failure) throw exchange.failure;
    return exchange.json;
  }

  const source = createSource(id, abilities, send, new Map());
  const lister = createLister(abilities).open(id, '', send);
  /** The list's required parameters. */
  const required = readQuery(id, query).criteria.filter(({ isParameter }) => isParameter);
  const withRequired = (criteria: Criterion[]) => [
    ...required.filter(({ key }) => !criteria.some((other) => other.key === key)),
    ...criteria,
  ];

  function lastSent() {
    const exchange = sent.at(-1);
    if (!exchange) throw new Error(`${id} was never called.`);
    return exchange;
  }

  /** The answer that showed the paging to be wrong. */
  let misfit: Exchange | undefined;

  /** The server's first page, or undefined if it ignores or refuses one of the criteria. */
  async function askServer(criteria: Criterion[]) {
    const all = withRequired(criteria);
    while (!all.some((criterion) => source.lacks(nameOf(criterion)))) {
      const hadPaging = !source.lacks('paging');
      try {
        // Only `readSlice` looks at the total, and at further pages.
        return await (hadPaging ? readSlice : askChecked)(source, all, FIRST_PAGE);
      } catch (error) {
        if (!(error instanceof Learned)) throw error;
        if (hadPaging && source.lacks('paging')) misfit = lastSent();
      }
    }
    return undefined;
  }

  return {
    id,
    operation,
    source,
    lister,
    required,
    sent,
    lastSent,
    askServer,
    misfit: () => misfit,

    /** Why the console cannot show this view, if it cannot. */
    whyWithheld: (criteria: Criterion[]) =>
      lister
        .list({ ...FIRST_PAGE, ...toQuery(withRequired(criteria)) })
        .then(() => undefined, asFailure),

    /** Turns a failed request inside `work` into a verdict. */
    orFail: <Result>(work: Promise<Result>, harm: Partial<Harm>) =>
      work.catch((error: unknown) => {
        asFailure(error);
        throw unusable(sent.findLast(({ failure }) => failure) ?? lastSent(), harm);
      }),
  };
}
