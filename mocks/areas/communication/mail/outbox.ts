import type { Call } from '../../../engine/call';
import type { Records } from '../../../engine/records';

type Draft<Name extends 'emails' | 'sms'> = Omit<Records[Name], 'id' | 'createdAt' | 'state'>;

// The sandbox delivers nothing, so these stay queued.

export const queueEmail = ({ store, now }: Call, email: Draft<'emails'>) =>
  store.insert('emails', (id) => ({
    ...email,
    id,
    createdAt: now.toISOString(),
    state: 'queued',
  }));

export const queueSms = ({ store, now }: Call, sms: Draft<'sms'>) =>
  store.insert('sms', (id) => ({ ...sms, id, createdAt: now.toISOString(), state: 'queued' }));
