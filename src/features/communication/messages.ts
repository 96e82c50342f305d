import { t } from 'i18next';

import type { MessageState } from '@/api/generated/model';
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
  header: 'app.global.time',
  sortKey: 'createdAt',
  ...timed(({ createdAt }: { createdAt: string }) => createdAt),
};

/** Resending a queued message would deliver it twice. */
export const whyNotResent = ({ state }: { state: MessageState }) =>
  state === 'queued' ? 'admin.messages.still_queued' : undefined;

/** Falls back to the code for a template that the console has no name for. */
export function templateName(code: string | null | undefined) {
  const key = `admin.emails.templates.${code ?? ''}`;
  return isTextKey(key) ? t(key) : code;
}
