import { DAY_MS, dayOf, startOfDay } from '@/lib/dates';
import { isRecord } from '@/lib/objects';
import { isOpen } from '@/lib/orders';

import { valuesAt } from './fields';

const DEMO_ENDING_DAYS = 7;

interface Subject {
  row: object;
  /** What the row has in the filter's field. */
  values: unknown[];
  wanted: unknown;
  now: Date;
}

type Test = (subject: Subject) => boolean;

const timeOf = (instant: unknown) => (typeof instant === 'string' ? Date.parse(instant) : NaN);

/** For what is the same in every row of a list. */
function keepingLast<Input>(compute: (input: Input) => number) {
  let last: { input: Input; result: number } | undefined;
  return (input: Input) => {
    if (!last || last.input !== input) last = { input, result: compute(input) };
    return last.result;
  };
}

const boundOf = keepingLast(timeOf);
const startOfToday = keepingLast((now: Date) => startOfDay(dayOf(now)).getTime());

/** For a filter that is true or false. */
const whether =
  (isSo: Test): Test =>
  (subject) =>
    isSo(subject) === subject.wanted;

/** They only compare one field, so a row that fails one proves that the server ignored it. */
export const PLAIN_TESTS: Partial<Record<string, Test>> = {
  // A flag that is left out is off.
  equal: ({ values, wanted }) => (values[0] ?? false) === wanted,
  after: ({ values, wanted }) => timeOf(values[0]) >= boundOf(wanted),
  before: ({ values, wanted }) => timeOf(values[0]) <= boundOf(wanted),
  present: whether(({ values }) => values.some((value) => value !== null)),
};

function validityOf(row: object) {
  if (valuesAt(row, 'response.result.isValid').includes(true)) return 'valid';
  return valuesAt(row, 'response.resultCorrected.isValid').includes(true) ? 'corrected' : 'invalid';
}

function isDemoEnding({ values, now }: Subject) {
  if (!values.some((tariff) => isRecord(tariff) && tariff.isDemo)) return false;
  const endOf = ({ validTo }: Record<string, unknown>) => timeOf(validTo) || Infinity;
  const last = values
    .filter(isRecord)
    .toSorted((a, b) => endOf(a) - endOf(b) || 0)
    .at(-1);
  const left = last?.isDemo === true ? endOf(last) - now.getTime() : NaN;
  return left >= 0 && left <= DEMO_ENDING_DAYS * DAY_MS;
}

/** The tests that the contract's `x-listing` names. A server's clock or rules may differ on the later ones. */
export const TESTS: Partial<Record<string, Test>> = {
  ...PLAIN_TESTS,
  future: whether(({ values, now }) => timeOf(values[0]) > now.getTime()),
  overdue: whether(({ row, values: [dueAt], now }) => {
    const status = String(valuesAt(row, 'status')[0]);
    return isOpen({ status }) && timeOf(dueAt) < startOfToday(now);
  }),
  demoEnding: whether(isDemoEnding),
  overLimit: whether(({ values }) =>
    values.some((usage) => isRecord(usage) && Number(usage.remaining) <= 0),
  ),
  validity: ({ row, wanted }) => validityOf(row) === wanted,
  // A request that billed no service is known by the start of its code.
  service: ({ row, values, wanted }) =>
    valuesAt(row, 'billing.services.code').includes(wanted) ||
    String(values[0]).split('.')[0] === wanted,
};
