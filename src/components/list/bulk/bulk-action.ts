import type { QueryClient } from '@tanstack/react-query';

import { type OperationId } from '@/api/operations';
import type { TextKey } from '@/i18n/texts';

export interface BulkAction<Row> {
  label: TextKey;
  /** An operation that a server may lack, and then the action is left out. */
  needs?: OperationId;
  /** Why the action does not fit a row, if it does not. */
  unfitReason?: (row: Row) => TextKey | undefined;
  run: (queryClient: QueryClient, row: Row, reason: string) => Promise<unknown>;
  /** One reason is typed for all the rows. */
  asksReason?: boolean;
  /** What the rows that fit come to, for the preview. */
  summarize?: (rows: Row[]) => string;
  /** Without it, the preview warns that there is no way back. */
  undo?: (queryClient: QueryClient, row: Row) => Promise<unknown>;
}

/** One selected row of an action, with nothing left of its type. */
export interface Task {
  id: number;
  name: string;
  unfitReason: TextKey | undefined;
  run: (queryClient: QueryClient, reason: string) => Promise<unknown>;
  undo: (queryClient: QueryClient) => Promise<unknown> | undefined;
}

export interface Job {
  label: TextKey;
  isReversible: boolean;
  asksReason: boolean;
  summary: string | undefined;
  tasks: Task[];
}

export const planJob = <Row extends { id?: number }>(
  action: BulkAction<Row>,
  rows: Row[],
  nameOf: (row: Row) => string,
): Job => ({
  label: action.label,
  isReversible: action.undo !== undefined,
  asksReason: action.asksReason ?? false,
  summary: action.summarize?.(rows.filter((row) => !action.unfitReason?.(row))),
  tasks: rows.flatMap((row): Task | [] =>
    row.id === undefined
      ? []
      : {
          id: row.id,
          name: nameOf(row),
          unfitReason: action.unfitReason?.(row),
          run: (queryClient, reason) => action.run(queryClient, row, reason),
          undo: (queryClient) => action.undo?.(queryClient, row),
        },
  ),
});
