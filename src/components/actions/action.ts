import type { QueryClient } from '@tanstack/react-query';
import type { LinkOptions } from '@tanstack/react-router';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

import type { OperationId } from '@/api/operations';
import type { TextKey } from '@/i18n/texts';

import type { ActionKey } from './action-keys';

/** A key is translated with the record's `name`. */
export type ActionText<Row> = TextKey | ((row: Row) => string);

export interface RunContext {
  queryClient: QueryClient;
  /** Empty unless the question asks for one. */
  reason: string;
  /** Runs after the write and before the page's queries are refetched. */
  onSuccess?: () => Promise<void>;
}

export interface Question<Row> {
  text: ActionText<Row>;
  /** Defaults to the action's label, as `confirm` does. */
  title?: ActionText<Row>;
  confirm?: TextKey;
  /** Defaults to "Back", because an action may itself be called "Cancel". */
  cancel?: TextKey;
  /** Disables the confirm button only, so that the text can list what is in the way. */
  blockedBy?: ActionBase<Row>['blockedBy'];
  asksReason?: boolean;
  /** It destroys nothing, so its button is not red. */
  isHarmless?: boolean;
}

interface ActionBase<Row> {
  label: TextKey;
  /** The icon and the tone show on the record's page. */
  icon?: LucideIcon;
  tone?: 'primary' | 'danger';
  /** The letter that starts it on the record's page and in its preview. */
  key?: ActionKey;
  /** On the record's page it is in the menu, not among the buttons. */
  isRare?: boolean;
  /** The action is left out on a server that lacks this operation. */
  needs?: OperationId;
  isOffered?: (row: Row) => boolean;
  /** Why the button is disabled, or why a bulk action skips the row. */
  blockedBy?: (row: Row) => TextKey | undefined;
}

/** An action that needs no form, and so can also run on a selection. */
export interface DirectAction<Row> extends ActionBase<Row> {
  /** For a write, spread `mutates(…)` into the action. */
  run: (row: Row, context: RunContext) => Promise<unknown>;
  question?: Question<Row>;
  /** A reason to think twice. It makes the action ask first, and shows beside the row in a bulk preview. */
  warning?: (row: Row) => TextKey | undefined;
  /** The toast after a success. */
  done?: ActionText<Row>;
  /** The title of a failure. Defaults to "Not saved". */
  failed?: TextKey;
  /** Where to go after an action that removes the open record. */
  leavesTo?: LinkOptions;
  bulk?: {
    label?: TextKey;
    /** Without it, the preview warns that the action cannot be undone. */
    undo?: DirectAction<Row>['run'];
  };
}

export interface ActionDialogProps<Row> {
  row: Row;
  onClose: () => void;
}

type ActionDialog<Row> = ((props: ActionDialogProps<Row>) => ReactNode) & { preload?: () => void };

/** Something that staff do to a record: from its row, its page, a selection or the palette. */
export type Action<Row> =
  | DirectAction<Row>
  | (ActionBase<Row> & { Dialog: ActionDialog<Row> })
  /** It opens another page, and is offered only to those who may go there. */
  | (ActionBase<Row> & { linkTo: (row: Row) => LinkOptions });

/** For `isOffered`. */
export const inState =
  <State extends string>(...states: NoInfer<State>[]) =>
  ({ state }: { state: State }) =>
    states.includes(state);

/** The label, question and toast that every delete shares. */
export const deletion = <Row>(text: ActionText<Row>) =>
  ({
    label: 'app.global.delete',
    tone: 'danger',
    isRare: true,
    question: { title: 'app.global.delete_title', text, cancel: 'app.global.cancel' },
    done: 'app.global.deleted',
  }) as const;
