import type { AuthTokens, StaffMember } from '@/api/generated/model';

import { bearerOf } from '../../contract/bearer';
import { Refusal, unauthorized } from '../../contract/refusal';
import { hashOf, randomHex } from './bytes';
import type { Records } from './records';
import type { Store } from './store';

const ACCESS_LIFETIME_MS = 15 * 60_000;
/** How long a replaced refresh token is still accepted, in case the refresh's response was lost. */
const REFRESH_GRACE_MS = 20_000;
const SESSIONS_KEPT = 200;

export const hashPassword = (password: string) => hashOf(password);

export function presentStaff(store: Store, record: Records['staff']): StaffMember {
  const { passwordHash: _secret, credentialsSetAt: _setAt, ...member } = record;
  const role = store.all('roles').find(({ key }) => key === member.role);
  return { ...member, roleName: role?.name ?? member.role, capabilities: role?.capabilities ?? [] };
}

const newTokens = (now: Date) => ({
  accessToken: randomHex(24),
  accessExpiresAt: now.getTime() + ACCESS_LIFETIME_MS,
  refreshToken: randomHex(24),
});

const presentTokens = (session: Records['sessions']): AuthTokens => ({
  accessToken: session.accessToken,
  expiresAt: Math.floor(session.accessExpiresAt / 1000),
  refreshToken: session.refreshToken,
});

export function openSession(store: Store, staffId: number, now: Date) {
  store.replaceAll('sessions', store.all('sessions').slice(-SESSIONS_KEPT));
  store.update('staff', staffId, { lastAuthRequestAt: now.toISOString() });
  return presentTokens(store.insert('sessions', (id) => ({ id, staffId, ...newTokens(now) })));
}

export function refreshSession(store: Store, token: string, now: Date) {
  const session = store
    .all('sessions')
    .find(
      ({ refreshToken, replaced }) =>
        refreshToken === token ||
        (replaced?.refreshToken === token && replaced.goodUntil > now.getTime()),
    );
  if (!session || !store.find('staff', session.staffId)?.active) {
    throw unauthorized('The refresh token is not valid.');
  }
  if (session.refreshToken !== token) return presentTokens(session);

  store.update('staff', session.staffId, { lastAuthRequestAt: now.toISOString() });
  const replaced = { refreshToken: token, goodUntil: now.getTime() + REFRESH_GRACE_MS };
  return presentTokens(store.update('sessions', session.id, { ...newTokens(now), replaced }));
}

/** Takes any token of the session, even an expired one. */
export function closeSession(store: Store, token: string | undefined) {
  const session = store
    .all('sessions')
    .find(
      ({ accessToken, refreshToken, replaced }) =>
        token && [accessToken, refreshToken, replaced?.refreshToken].includes(token),
    );
  if (!session) throw unauthorized('The token is missing or not valid.');
  store.remove('sessions', session.id);
  return session;
}

/** Returns the request's staff member. Refuses with 401, or 403 if they have none of the capabilities. */
export function admit(store: Store, request: Request, now: Date, capabilities: string[]) {
  const token = bearerOf(request);
  const session = store.all('sessions').find(({ accessToken }) => accessToken === token);
  const record = store.find('staff', session?.staffId);
  if (!session || !record?.active) throw unauthorized('The access token is missing or not valid.');
  if (session.accessExpiresAt <= now.getTime()) throw unauthorized('The access token has expired.');

  const staff = presentStaff(store, record);
  if (capabilities.length > 0 && !capabilities.some((name) => staff.capabilities.includes(name))) {
    throw new Refusal(403, { detail: `This needs ${capabilities.join(' or ')}.` });
  }
  return staff;
}
