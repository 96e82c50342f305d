import { t } from 'i18next';

import type { Overlimit } from '@/api/generated/model';
import {
  getBillOverlimitMutationOptions,
  getListOverlimitsQueryOptions,
} from '@/api/generated/queues';
import { reread } from '@/api/prefetch';
import { type DirectAction, inState, type RunContext } from '@/components/actions/action';
import { mutates } from '@/components/actions/mutates';
import { totalOf } from '@/components/list/bulk/total';
import { formatSpan } from '@/i18n/labels';
import { formatMoney } from '@/lib/money';

const billing = mutates(getBillOverlimitMutationOptions, ({ id }: Overlimit) => ({ id }));

/** The same for all rows that share a proforma. */
const proformaOf = ({ id, project, periodFrom, periodAmount }: Overlimit) =>
  periodAmount === undefined ? `${id}` : `${project.id} ${periodFrom}`;

const amountOf = ({ amount, periodAmount = amount }: Overlimit) => periodAmount;

const describe = (row: Overlimit) => ({
  project: row.project.name,
  period: formatSpan(row.periodFrom, row.periodTo),
  amount: formatMoney(amountOf(row), row),
});

const lastRuns = new Map<string, Promise<unknown>>();

async function billUnlessBilled(row: Overlimit, context: RunContext) {
  const filter = { projectId: row.project.id, serviceCode: row.serviceCode };
  const { data } = await reread(
    context.queryClient,
    getListOverlimitsQueryOptions({ filter, limit: 100, offset: 0 }),
  );
  if (data.find(({ id }) => id === row.id)?.state !== 'billed') await billing.run(row, context);
}

/** Billing one row bills its whole period, so in a selection the other rows wait and then check. */
function run(row: Overlimit, context: RunContext) {
  const previous = lastRuns.get(proformaOf(row));
  const bill = () => billUnlessBilled(row, context);
  const result = previous ? previous.then(bill, bill) : billing.run(row, context);
  lastRuns.set(proformaOf(row), result);
  return result;
}

export function summarizeBilling(rows: Overlimit[]) {
  const proformas = [...new Map(rows.map((row) => [proformaOf(row), row])).values()];
  const isByPeriod = rows.some(({ periodAmount }) => periodAmount !== undefined);
  return [
    isByPeriod && t('admin.overlimits.by_period'),
    t('admin.overlimits.proformas', { total: proformas.length }),
    totalOf(amountOf)(proformas),
  ]
    .filter(Boolean)
    .join(' ');
}

export const billOverlimit: DirectAction<Overlimit> = {
  label: 'admin.overlimits.bill',
  isOffered: inState('open'),
  ...billing,
  run,
  question: {
    text: (row) =>
      amountOf(row) === row.amount
        ? t('admin.overlimits.bill_one_text', describe(row))
        : t('admin.overlimits.bill_period_text', describe(row)),
    isHarmless: true,
  },
  done: (row) => t('admin.overlimits.billed_period', describe(row)),
};
