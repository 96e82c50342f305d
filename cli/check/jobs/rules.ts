// Rules for what the screens need in the data, beyond the operations being available.

import { z } from 'zod';

import { LISTINGS } from '@/api/generated/listing-table';
import { holds } from '@/api/lists/fields';
import { MOST_ROWS } from '@/api/lists/paging';
import type { OperationId } from '@/api/operations';
import { paymentHashOf } from '@/lib/orders';

import type { Exchange } from '../exchange';
import type { Grade, Harm, Ledger } from '../outcomes';
import { fixForAbsentField, recordsOf } from '../shapes';

/** `unknown` is for what could not be tried. */
export interface Cause {
  grade: Grade | 'unknown';
  text: string;
  fix?: Harm['fix'];
}

/** The results that the rules look at. */
export interface Evidence {
  ledger: Ledger;
  seen: {
    /** The first answers that the console can read, by operation id. */
    answers: Map<string, Exchange>;
    openOrder?: Exchange;
    /** Whether the console can read all the orders. */
    areOrdersFew?: boolean;
  };
}

export type Rule = (evidence: Evidence) => Cause | undefined;

const withPayments = z.looseObject({
  payments: z
    .array(z.object({ status: z.string().catch(''), hash: z.string() }))
    .optional()
    .catch(undefined),
});

/** Fails if no record has the field (`name` may be `a or b`). `outcome` describes the effect. */
export const field =
  (id: OperationId, name: string, grade: Grade, outcome: string): Rule =>
  ({ seen }) => {
    const answer = seen.answers.get(id);
    const records = answer ? recordsOf(answer) : [];
    const isHeld = (one: string) => records.some((record) => holds(record, one));
    if (!answer || records.length === 0 || name.split(' or ').some(isHeld)) return undefined;
    return { grade, text: `${id} has no ${name}, so ${outcome}`, fix: fixForAbsentField(answer) };
  };

/** Where the console searches a list itself, it finds only what the rows hold. */
export const searchReach =
  (id: OperationId): Rule =>
  ({ seen, ledger }) => {
    const answer = seen.answers.get(id);
    const search = ledger.checksOf({ id }).find(({ name }) => name === 'search');
    if (!answer || !search?.lacks || search.findings?.some(({ cause }) => cause)) return undefined;

    const rows = recordsOf(answer);
    const absent = [
      ...new Set(LISTINGS[id]?.search.map((path) => path.replace(/\..*/, ''))),
    ].filter((name) => !rows.some((row) => holds(row, name)));
    return absent.length > 0
      ? {
          grade: 'degrades',
          text: `The console searches, but not by ${absent.join(', ')}, which the rows lack`,
          fix: fixForAbsentField(answer),
        }
      : { grade: 'note', text: `The console searches, up to ${MOST_ROWS} rows`, fix: 'server' };
  };

export const paymentHash: Rule = ({ seen: { openOrder, answers } }) => {
  if (!answers.has('listOrders')) return undefined;
  if (!openOrder) return { grade: 'unknown', text: 'No open order could be read' };
  if (paymentHashOf(withPayments.parse(openOrder.json))) return undefined;
  return {
    grade: 'degrades',
    text: 'An open order has no payment hash, so staff must type it in',
    fix: fixForAbsentField(openOrder),
  };
};

export const invoicesFromOrders: Rule = ({ seen: { answers, areOrdersFew }, ledger }) => {
  const lack = 'listInvoices is not there';
  // The console falls back only where the operation is absent, not where it fails.
  if (ledger.checksOf({ id: 'listInvoices' })[0]?.status !== 'missing') return undefined;
  if (ledger.checksOf({ id: 'listOrders' }).length === 0)
    return { grade: 'unknown', text: `${lack}, and the orders were not checked` };
  if (!answers.has('listOrders')) return undefined;
  return areOrdersFew
    ? { grade: 'degrades', text: `${lack}, so the list is made from the orders`, fix: 'server' }
    : { grade: 'blocks', text: `${lack}, and the orders are too many to read`, fix: 'server' };
};

export const productChoice: Rule = ({ seen, ledger }) => {
  const lists = ['listProductsByProjectType', 'listProducts'];
  const isLost = (id: string) =>
    !seen.answers.has(id) && ledger.checksOf({ id })[0]?.findings !== undefined;
  if (!lists.every(isLost)) return undefined;
  return { grade: 'blocks', text: 'No list of products can be read', fix: 'adapter' };
};
