import { t } from 'i18next';

import type { Customer, CustomerAction, LogEntry } from '@/api/generated/model';
import { isTextKey } from '@/i18n/texts';
import { isRecord } from '@/lib/objects';

/** The event's translated name, if the console has one. */
export function eventOf({ type }: LogEntry, fallback = type) {
  const key = `admin.event.${type}`;
  return isTextKey(key) ? t(key) : fallback;
}

/** The records that an entry changed. Its event data may have any shape. */
export function changesOf({ eventData }: LogEntry) {
  const changes: unknown[] = Array.isArray(eventData?.changes) ? eventData.changes : [eventData];
  return changes.filter(isRecord).map(({ record, name, before, after }) => ({
    name: [name, record].find((text) => typeof text === 'string'),
    before: isRecord(before) ? before : undefined,
    after: isRecord(after) ? after : undefined,
  }));
}

/** The entry's message in the user's language, if the server gives a code for it. */
export function messageOf(entry: LogEntry) {
  const { message, messageCode, success } = entry;
  if (!messageCode) return message;
  if (success) return eventOf(entry, message);
  const cause = `app.product.cause.${messageCode}`;
  return isTextKey(cause)
    ? t('admin.admin_logs.message.refused_because', { reason: t(cause) })
    : t('admin.admin_logs.message.refused');
}

/** Staff and customers have overlapping ids, and a server may take `userId` for a staff member's. */
export const isAboutStaff = (entries: CustomerAction[], { id, email }: Customer) =>
  entries.length > 0 &&
  entries.every(
    ({ initiator }) =>
      initiator?.id === id && Boolean(initiator.email) && initiator.email !== email,
  );
