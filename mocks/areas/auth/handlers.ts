import {
  findWriteQueryParams,
  refreshTokensBody,
  signInBody,
  signInWithGoogleBody,
} from '@/api/generated/zod/auth';

import { unauthorized } from '../../../contract/refusal';
import type { Call } from '../../engine/call';
import { findKeyedWrite } from '../../engine/idempotency';
import type { Records } from '../../engine/records';
import {
  closeSession,
  hashPassword,
  openSession,
  presentStaff,
  refreshSession,
} from '../../engine/sessions';
import {
  getFindWriteMockHandler,
  getGetCurrentUserMockHandler,
  getRefreshTokensMockHandler,
  getSignInMockHandler,
  getSignInWithGoogleMockHandler,
  getSignOutMockHandler,
} from '../../generated/auth/auth.msw';

/** The authorization code that the stand-in for Google's popup hands out. */
export const googleCodeFor = (email: string) => `google:${email}`;

export function authHandlers(call: Call) {
  const { store, now } = call;

  function signIn(isTheirs: (member: Records['staff']) => boolean) {
    const member = store.all('staff').find(isTheirs);
    if (!member?.active) throw unauthorized('The login details are incorrect.');
    call.staff = presentStaff(store, member);
    return openSession(store, member.id, now);
  }

  return [
    getSignInMockHandler(() => {
      const { email, password } = call.body(signInBody);
      return signIn(
        (member) =>
          member.email === email.toLowerCase() && member.passwordHash === hashPassword(password),
      );
    }),

    getSignInWithGoogleMockHandler(() => {
      const { token } = call.body(signInWithGoogleBody);
      return signIn(({ email }) => googleCodeFor(email) === token);
    }),

    getGetCurrentUserMockHandler(call.staff),

    getRefreshTokensMockHandler(() => {
      const { token } = call.body(refreshTokensBody);
      if (call.bearer !== token) throw unauthorized('The refresh token must be the bearer too.');
      return refreshSession(store, token, now);
    }),

    getSignOutMockHandler(() => {
      const member = store.find('staff', closeSession(store, call.bearer).staffId);
      call.staff = member && presentStaff(store, member);
    }),

    getFindWriteMockHandler(() => {
      const write = findKeyedWrite(call, call.query(findWriteQueryParams).key);
      return { applied: write !== undefined, answer: write?.answer };
    }),
  ];
}
