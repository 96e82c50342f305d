import { t } from 'i18next';

import type { TextKey } from '@/i18n/texts';
import { isKeyOf } from '@/lib/objects';

export const ACTION_LABELS = {
  registration: 'admin.activity.registration',
  'sign-in': 'admin.activity.sign_in',
  project: 'admin.activity.project',
  order: 'admin.activity.order',
  profile: 'admin.activity.profile',
  billing: 'admin.activity.billing',
  password: 'admin.activity.password',
  block: 'admin.activity.block',
  unblock: 'admin.activity.unblock',
  'staff-sign-in': 'admin.activity.staff_sign_in',
} satisfies Record<string, TextKey>;

const EVENT_LABELS = {
  ...ACTION_LABELS,
  payment: 'admin.activity.payment',
  email: 'app.global.email',
  sms: 'admin.sms.title',
  note: 'admin.activity.note',
} satisfies Record<string, TextKey>;

/** Falls back to the server's type for an event that the console has no text for. */
export const eventName = (type: string) =>
  isKeyOf(EVENT_LABELS, type) ? t(EVENT_LABELS[type]) : type;
