import { t } from 'i18next';

import type { LogEntry } from '@/api/generated/model';
import { changesOf } from '@/components/log-entries';
import { labelOf, YES_NO } from '@/i18n/labels';
import { isTextKey, type TextKey } from '@/i18n/texts';
import { formatDateTime, formatNumber } from '@/lib/format';
import { isRecord } from '@/lib/objects';

import { AFTER_EXPIRY_LABELS } from '../settings/settings';
import { roleName } from '../team/roles';

/** The fields that the history shows. The rest, such as ids, show only in the audit log. */
const FIELD_LABELS = {
  automaticRenewal: 'admin.settings.renewal',
  internal: 'admin.settings.internal',
  learningMode: 'admin.settings.learning_mode',
  allowIframe: 'admin.settings.iframe',
  apiKeyLimit: 'admin.settings.key_limit',
  afterExpiry: 'admin.settings.after_expiry',
  graceDays: 'admin.settings.grace_days',
  proformaDaysAhead: 'admin.settings.proforma',
  alternativeDomains: 'admin.domains.title',
  validFrom: 'admin.projects.valid_from',
  validTo: 'admin.projects.valid_to',
  credits: 'admin.credits.credits',
  reason: 'app.global.reason',
  waiveReason: 'app.global.reason',
  email: 'app.global.email',
  role: 'admin.team.role',
  state: 'app.global.state',
  number: 'admin.orders.order',
} satisfies Record<string, TextKey>;

/** The state may belong to an API key or to a queue entry. */
function stateName(state: string) {
  const key = ['keys', 'overlimits', 'offline', 'ab_tests']
    .map((kind) => `admin.${kind}.state.${state}`)
    .find(isTextKey);
  return key ? t(key) : state;
}

function show(field: string, value: unknown): string {
  if (typeof value === 'boolean') return t(value ? YES_NO.yes : YES_NO.no);
  if (typeof value === 'number') return formatNumber(value);
  if (Array.isArray(value)) return value.join(', ') || '–';
  if (typeof value !== 'string') return '–';
  if (field === 'afterExpiry') return labelOf(AFTER_EXPIRY_LABELS, value) ?? value;
  if (field === 'state') return stateName(value);
  if (field === 'role') return roleName(value);
  return field.startsWith('valid') ? formatDateTime(value) : value;
}

/** A change of the expiry policy is logged as a change of one nested object. */
const fieldsOf = (side: unknown): Record<string, unknown> =>
  isRecord(side) ? { ...side, ...(isRecord(side.expiryPolicy) && side.expiryPolicy) } : {};

/** What a log entry changed, as "Key limit: 5 → 7".  */
export function describeChanges(entry: LogEntry) {
  const lines = changesOf(entry).flatMap((change) => {
    const [before, after] = [fieldsOf(change.before), fieldsOf(change.after)];
    return Object.entries(FIELD_LABELS).flatMap(([field, label]) => {
      const [was, is] = [show(field, before[field]), show(field, after[field])];
      // A new record, such as an invitation's email, has a state that nobody changed.
      if (was === is || (field === 'state' && !change.before)) return [];
      const values = [field in before && was, field in after && is].filter(Boolean);
      return `${t(label)}: ${values.join(' → ')}`;
    });
  });
  return [...new Set(lines)];
}
