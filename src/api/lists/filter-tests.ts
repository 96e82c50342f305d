import { DAY_MS, dayOf } from '@/lib/dates';
import { isRecord, mapValues } from '@/lib/objects';
import { isOpen, isOverdue } from '@/lib/orders';
import { CONCERNS, isStopped, type ServiceFacts } from '@/lib/service-status';

import { valuesAt } from './fields';

const DEMO_ENDING_DAYS = 7;

interface Subject {
  row: object;
  /** The row's values in the filter's field. */
  values: unknown[];
  wanted: unknown;
  now: Date;
}

type Test = (subject: Subject) => boolean;

const timeOf = (instant: unknown) => (typeof instant === 'string' ? Date.parse(instant) : NaN);

/** Turns a predicate into the test of a boolean filter. */
const whether =
  (isSo: Test): Test =>
  (subject) =>
    isSo(subject) === subject.wanted;

/** These only compare one field, so a row that fails one proves that the server ignored the filter. */
export const PLAIN_TESTS: Partial<Record<string, Test>> = {
  // A missing boolean counts as false.
  equal: ({ values, wanted }) => (values[0] ?? false) === wanted,
  after: ({ values, wanted }) => timeOf(values[0]) >= timeOf(wanted),
  before: ({ values, wanted }) => timeOf(values[0]) <= timeOf(wanted),
  present: whether(({ values }) => values.some((value) => value !== null)),
};

export function validityOf(row: object) {
  if (valuesAt(row, 'response.result.isValid').includes(true)) return 'valid';
  return valuesAt(row, 'response.resultCorrected.isValid').includes(true) ? 'corrected' : 'invalid';
}

const isProject = (row: object): row is ServiceFacts => 'type' in row && 'projectProducts' in row;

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

/** Every test that `x-listing` can name. Beyond the plain ones, a server's clock or rules may disagree. */
export const TESTS: Partial<Record<string, Test>> = {
  ...PLAIN_TESTS,
  future: whether(({ values, now }) => timeOf(values[0]) > now.getTime()),
  overdue: whether(({ row, values: [dueAt], now }) => {
    const status = String(valuesAt(row, 'status')[0]);
    const isPast = isOpen({ status }) && timeOf(dueAt) < now.getTime();
    return isPast && isOverdue({ status, dueAt: String(dueAt) }, dayOf(now));
  }),
  demoEnding: whether(isDemoEnding),
  overLimit: whether(({ values }) =>
    values.some((usage) => isRecord(usage) && Number(usage.remaining) <= 0),
  ),
  reached: whether(({ values: [day], now }) => typeof day === 'string' && day <= dayOf(now)),
  // Whether any of several values is the wanted one. For `false`, whether none is `true`.
  among: ({ values, wanted }) =>
    wanted === false ? !values.includes(true) : values.includes(wanted),
  stopped: whether(({ row, now }) => isProject(row) && isStopped(row, now)),
  ...mapValues(CONCERNS, (isConcern) => whether(({ values }) => isConcern(values[0]))),
  validity: ({ row, wanted }) => validityOf(row) === wanted,
  // For a request that billed no service, use the prefix of its code, as in `address.validate`.
  service: ({ row, values, wanted }) =>
    valuesAt(row, 'billing.services.code').includes(wanted) ||
    String(values[0]).split('.')[0] === wanted,
};
