import type { TextKey } from '@/i18n/texts';

/** The letters that start an action on the open record, and what each stands for on any record. */
export const ACTION_KEYS = {
  P: 'admin.shortcuts.pay',
  R: 'admin.shortcuts.remind',
  S: 'admin.shortcuts.seen',
  D: 'admin.shortcuts.download',
  A: 'admin.shortcuts.approve',
  E: 'admin.shortcuts.edit',
  N: 'admin.shortcuts.new_order',
} satisfies Record<string, TextKey>;

export type ActionKey = keyof typeof ACTION_KEYS;
