import type { TextKey } from '@/i18n/texts';

import type { DirectAction, RunContext } from '../../actions/action';

/** An action bound to one selected row. */
export interface Task {
  id: number;
  name: string;
  detail?: string;
  /** The row is selected, but not on the page that is shown. */
  isOutOfSight?: boolean;
  /** Why the row is skipped. */
  unfitReason?: TextKey;
  warning?: TextKey;
  run: (context: RunContext) => Promise<unknown>;
  undo?: (context: RunContext) => Promise<unknown> | undefined;
}

export interface Job {
  label: TextKey;
  isReversible: boolean;
  asksReason: boolean;
  summary: string | undefined;
  tasks: Task[];
}

/** How a list words its rows. */
export interface RowTexts<Row> {
  rowName: (row: Row) => string;
  /** Shown beside the name in a bulk preview: who and how much, where the name does not say. */
  rowDetail?: (row: Row) => string;
  /** A line for a bulk preview, such as the total amount. */
  summarize?: (rows: Row[]) => string;
}

export const bulkLabel = <Row>({ bulk, label }: DirectAction<Row>) => bulk?.label ?? label;

export function planJob<Row extends { id?: number }>(
  action: DirectAction<Row>,
  rows: Row[],
  { rowName, rowDetail, summarize }: RowTexts<Row>,
  pageRows: Row[],
): Job {
  const { bulk, blockedBy, isOffered, question, run } = action;
  const whyUnfit = (row: Row) =>
    blockedBy?.(row) ?? (isOffered && !isOffered(row) ? 'admin.bulk.wrong_state' : undefined);

  return {
    label: bulkLabel(action),
    isReversible: bulk?.undo !== undefined,
    asksReason: question?.asksReason ?? false,
    summary: summarize?.(rows.filter((row) => !whyUnfit(row))),
    tasks: rows.flatMap((row): Task | [] =>
      row.id === undefined
        ? []
        : {
            id: row.id,
            name: rowName(row),
            detail: rowDetail?.(row),
            isOutOfSight: !pageRows.some(({ id }) => id === row.id),
            unfitReason: whyUnfit(row),
            warning: action.warning?.(row),
            run: (context) => run(row, context),
            undo: (context) => bulk?.undo?.(row, context),
          },
    ),
  };
}
