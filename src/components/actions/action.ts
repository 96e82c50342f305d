import type { QueryClient } from '@tanstack/react-query';
import type { ComponentType } from 'react';

import { type OperationId } from '@/api/operations';
import type { TextKey } from '@/i18n/texts';

import type { BulkAction } from '../list/bulk/bulk-action';

export interface RowDialogProps<Row> {
  row: Row;
  onClose: () => void;
}

export interface Write<Row> {
  run: (queryClient: QueryClient, row: Row, reason: string) => Promise<unknown>;
  /** The toast after it. It gets the row's `name`, as the question does. */
  done?: TextKey;
  /** For what cannot be undone. */
  question?: TextKey;
  asksReason?: boolean;
  isHarmless?: boolean;
}

/** Something that staff do to one record, from its row in a table or from its own page. */
export type RowAction<Row> = {
  label: TextKey;
  /** An operation that a server may lack, and then the action is left out. */
  needs?: OperationId;
  isOffered?: (row: Row) => boolean;
  /** Why it cannot run on a row that offers it. */
  blockedBy?: (row: Row) => TextKey | undefined;
  /** How its button looks on the record's page. */
  tone?: 'primary' | 'danger';
} & (Write<Row> | { Dialog: ComponentType<RowDialogProps<Row>> });

/** The same action for a selection of rows. */
export const inBulk = <Row>(action: RowAction<Row> & Write<Row>): BulkAction<Row> => ({
  label: action.label,
  needs: action.needs,
  run: action.run,
  asksReason: action.asksReason,
  unfitReason: (row) =>
    action.isOffered?.(row) === false ? 'admin.bulk.wrong_state' : action.blockedBy?.(row),
});

/** For `isOffered`. */
export const inState =
  <State extends string>(...states: NoInfer<State>[]) =>
  ({ state }: { state: State }) =>
    states.includes(state);
