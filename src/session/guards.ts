import { noop, type QueryClient } from '@tanstack/react-query';
import { type ParsedLocation, redirect } from '@tanstack/react-router';

import { getGetCurrentUserQueryKey, getGetCurrentUserQueryOptions } from '@/api/generated/auth';
import type { StaffMember } from '@/api/generated/model';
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

async function requireUser(queryClient: QueryClient, location: ParsedLocation) {
  try {
    return await queryClient.query({ ...getGetCurrentUserQueryOptions(), staleTime: 'static' });
  } catch (error) {
    // The failed request may have ended the session. Any other failure shows an error page.
    requireSession(location);
    throw error;
  }
}

function requireAccess(user: StaffMember, routePath: string) {
  if (mayOpen(user, routePath)) return user;
  throw redirect({
    to: HOME,
    replace: true,
    state: { missingCapabilities: findMissing(user, routePath) },
  });
}

/**
 * Redirects unless the user may open the route. On a fresh page load it does not wait for the user,
 * so that the page's code and data load meanwhile. The layout's loader awaits `admittedUser`.
 */
export async function guardRoute(
  queryClient: QueryClient,
  location: ParsedLocation,
  routePath: string,
) {
  requireSession(location);
  const admittedUser = requireUser(queryClient, location).then((user) =>
    requireAccess(user, routePath),
  );
  if (queryClient.getQueryData(getGetCurrentUserQueryKey())) await admittedUser;
  else admittedUser.catch(noop);
  return { admittedUser };
}
