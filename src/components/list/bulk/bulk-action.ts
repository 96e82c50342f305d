import type { QueryClient } from '@tanstack/react-query';

import type { TextKey } from '@/i18n/texts';

type Step<Row> = (queryClient: QueryClient, row: Row) => Promise<unknown>;

export interface BulkAction<Row> {
  label: TextKey;
  /** Why the action does not fit a row, if it does not. */
  unfitReason?: (row: Row) => TextKey | undefined;
  run: Step<Row>;
  /** Without it, the preview warns that there is no way back. */
  undo?: Step<Row>;
}

/** One selected row of an action, with nothing left of its type. */
export interface Task {
  id: number;
  name: string;
  unfitReason: TextKey | undefined;
  run: (queryClient: QueryClient) => Promise<unknown>;
  undo: (queryClient: QueryClient) => Promise<unknown> | undefined;
}

export interface Job {
  label: TextKey;
  isReversible: boolean;
  tasks: Task[];
}

export const planJob = <Row extends { id: number }>(
  action: BulkAction<Row>,
  rows: Row[],
  nameOf: (row: Row) => string,
): Job => ({
  label: action.label,
  isReversible: action.undo !== undefined,
  tasks: rows.map((row) => ({
    id: row.id,
    name: nameOf(row),
    unfitReason: action.unfitReason?.(row),
    run: (queryClient) => action.run(queryClient, row),
    undo: (queryClient) => action.undo?.(queryClient, row),
  })),
});
