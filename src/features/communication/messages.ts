import { t } from 'i18next';

import type { MessageState, Resend } from '@/api/generated/model';
import { timed } from '@/components/list/columns';
import { choiceFilter, rangeFilter, recordFilter } from '@/components/list/filters/filters';
import type { ListColumn } from '@/components/list/list';
import { customerSource } from '@/components/search/pickable-sources';
import { isTextKey } from '@/i18n/texts';
import { labelsOf, type Status } from '@/ui/values/status-badge';

export const MESSAGE_STATES = {
  queued: { label: 'admin.messages.state.queued', color: 'gray' },
  sent: { label: 'admin.messages.state.sent', color: 'blue' },
  delivered: { label: 'admin.messages.state.delivered', color: 'green' },
  bounced: { label: 'admin.messages.state.bounced', color: 'red' },
  failed: { label: 'admin.messages.state.failed', color: 'red' },
} satisfies Record<MessageState, Status>;

export const messageFilters = [
  choiceFilter('state', 'app.global.state', labelsOf(MESSAGE_STATES)),
  recordFilter('customerId', 'admin.orders.customer', customerSource),
  rangeFilter('created', 'app.global.time'),
];

export const timeColumn: ListColumn<{ createdAt: string }, 'createdAt'> = {
  id: 'time',
  slot: 'amount',
  header: 'app.global.time',
  sortKey: 'createdAt',
  ...timed(({ createdAt }: { createdAt: string }) => createdAt),
};

export const resentColumn: ListColumn<{ resent?: Resend }, never> = {
  id: 'resent',
  header: 'admin.messages.resent',
  ...timed(({ resent }: { resent?: Resend }) => resent?.at),
};

/** In both cases, the message would be delivered twice. */
export function whyNotResent({ state, resent }: { state: MessageState; resent?: Resend }) {
  if (state === 'queued') return 'app.product.cause.still_queued';
  return resent && 'app.product.cause.already_resent';
}

/** Falls back to the code for a template that the console has no name for. */
export function templateName(code: string | null | undefined) {
  const key = `admin.emails.templates.${code ?? ''}`;
  return isTextKey(key) ? t(key) : code;
}
