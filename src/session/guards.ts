import type { QueryClient } from '@tanstack/react-query';
import { type ParsedLocation, redirect } from '@tanstack/react-router';

import { getGetCurrentUserQueryOptions } from '@/api/generated/auth';
import { getTokens } from '@/api/tokens';
import type { Capability } from '@/lib/capabilities';
import { stringifySearch, toLocalPath } from '@/lib/urls';

import { findMissing, mayOpen } from './access';

declare module '@tanstack/react-router' {
  interface HistoryState {
    /** Set when a guard redirects the user, so that the dashboard can say what was missing. */
    missingCapabilities?: Capability[];
  }
}

const HOME = '/dashboard';

export const signInPath = (wanted: string) =>
  `/auth/login${stringifySearch({ redirect: ['/', HOME].includes(wanted) ? undefined : wanted })}`;

/** Where signing in leads: the local page that was asked for, or the dashboard. */
export function pathAfterSignIn(wanted: string | undefined) {
  const path = toLocalPath(wanted);
  return path && !/^\/(auth|logout)\b/i.test(path) ? path : HOME;
}

export function requireSession(location: ParsedLocation) {
  if (!getTokens()) throw redirect({ href: signInPath(location.publicHref), replace: true });
}

export async function requireUser(queryClient: QueryClient, location: ParsedLocation) {
  try {
    return await queryClient.query({ ...getGetCurrentUserQueryOptions(), staleTime: 'static' });
  } catch (error) {
    // The failed request may have ended the session. Any other failure shows an error page.
    requireSession(location);
    throw error;
  }
}

export function requireAccess(user: Parameters<typeof mayOpen>[0], routePath: string) {
  if (mayOpen(user, routePath)) return;
  throw redirect({
    to: HOME,
    replace: true,
    state: { missingCapabilities: findMissing(user, routePath) },
  });
}
