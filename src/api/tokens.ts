import * as z from 'zod/mini';

import { storedValue } from '@/lib/storage';

import type { AuthTokens } from './generated/model';
import { expiryTime } from './refresh-timing';

const tokensSchema = z.object({
  /** Identifies a pair of tokens without exposing them. */
  serial: z.number(),
  /** Identifies a sign-in. It stays the same across refreshes. */
  session: z.number(),
  accessToken: z.string(),
  refreshToken: z.optional(z.string()),
  expiresAt: z.number(),
});

export type Tokens = z.infer<typeof tokensSchema>;

/** `expired` means that the server ended the session, and null that nobody is signed in. */
export const storedAuth = storedValue(
  'auth',
  z.nullable(z.union([tokensSchema, z.literal('expired')])),
  null,
);

export const lastRefreshAt = storedValue('last-refresh', z.nullable(z.number()), null);

export function getTokens() {
  const auth = storedAuth.get();
  return auth === null || auth === 'expired' ? undefined : auth;
}

export const startSession = (tokens: AuthTokens) => saveTokens(tokens, Math.random());

export function saveTokens({ accessToken, refreshToken, expiresAt }: AuthTokens, session: number) {
  storedAuth.set({
    serial: Math.random(),
    session,
    accessToken,
    refreshToken: refreshToken || undefined,
    expiresAt: expiryTime(expiresAt, Date.now()),
  });
}

export function clearTokens() {
  lastRefreshAt.set(null);
  storedAuth.set(null);
}
