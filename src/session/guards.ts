import { noop, type QueryClient } from '@tanstack/react-query';
import { type ParsedLocation, redirect } from '@tanstack/react-router';
import * as z from 'zod/mini';

import { getGetCurrentUserQueryKey, getGetCurrentUserQueryOptions } from '@/api/generated/auth';
import type { StaffMember } from '@/api/generated/model';
import { getTokens } from '@/api/tokens';
import type { Capability } from '@/lib/capabilities';
import { storedValue } from '@/lib/storage';
import { stringifySearch, toLocalPath } from '@/lib/urls';

import { findMissing, mayOpen } from './access';

declare module '@tanstack/react-router' {
  interface HistoryState {
    /** Set when a guard redirects the user, so that the dashboard can say what was missing. */
    missingCapabilities?: Capability[];
  }
}

const HOME = '/dashboard';

/** Only a hint of what may load early. Access is always decided by the server's answer. */
const lastCapabilities = storedValue('capabilities', z.array(z.string()), []);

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
  lastCapabilities.set(user.capabilities);
  if (mayOpen(user, routePath)) return user;
  throw redirect({
    to: HOME,
    replace: true,
    state: { missingCapabilities: findMissing(user, routePath) },
  });
}

/**
 * Redirects unless the user may open the route. On a page load of a route that they could open last
 * time, the route's code and data load beside the user. The layout's loader awaits `admittedUser`.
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
  const isUserKnown = queryClient.getQueryData(getGetCurrentUserQueryKey()) !== undefined;
  if (!isUserKnown && mayOpen({ capabilities: lastCapabilities.get() }, routePath))
    admittedUser.catch(noop);
  else await admittedUser;
  return { admittedUser };
}
