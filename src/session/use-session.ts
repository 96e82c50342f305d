import { useRouter } from '@tanstack/react-router';
import { useEffect, useEffectEvent, useState } from 'react';

import { useGetCurrentUser } from '@/api/generated/auth';
import type { StaffMember } from '@/api/generated/model';
import { getTokens, storedAuth } from '@/api/tokens';
import { hasStatus } from '@/lib/failure';
import { useObservable } from '@/lib/observable';
import { hasUnsavedChanges, restartAt } from '@/lib/unsaved';

import { signInPath } from './guards';

/** This field changes in every response, which would re-render everything that reads the user. */
const withoutLastRequest = ({ lastAuthRequestAt: _time, ...user }: StaffMember): StaffMember =>
  user;

/**
 * Keeps the page in step with the session, whichever tab changes it. `isLocked` means that the
 * session ended while there was unsaved input, which is kept until the same person signs in.
 */
export function useSession(guardedUser: StaffMember) {
  const router = useRouter();
  const [owner] = useState(guardedUser);
  const {
    data: user = owner,
    dataUpdatedAt: verifiedAt,
    error,
    refetch,
  } = useGetCurrentUser({ query: { select: withoutLastRequest } });
  const hasTokens = useObservable(storedAuth) !== 'expired';
  // New tokens may be another person's, so stay locked until the user has been fetched again.
  const [lockedAt, setLockedAt] = useState<number>();

  const followTokens = useEffectEvent(() => {
    if (getTokens()) void refetch({ cancelRefetch: false });
    else if (hasUnsavedChanges()) setLockedAt(verifiedAt);
    else restartAt(signInPath(router.history.location.href));
  });
  useEffect(() => {
    const follow = () => followTokens();
    // The session may have ended while this page's code was loading.
    if (!getTokens()) queueMicrotask(follow);
    return storedAuth.subscribe(follow);
  }, []);

  // Refetch the user on navigation, so that the menu follows a change of role.
  useEffect(
    () =>
      router.subscribe('onResolved', ({ fromLocation, pathChanged }) => {
        // Deferred, so that the new page renders first.
        if (fromLocation && pathChanged) setTimeout(() => void refetch({ cancelRefetch: false }));
      }),
    [refetch, router],
  );

  const isSomeoneElse = user.id !== owner.id;
  const haveRightsChanged = user.capabilities.join() !== guardedUser.capabilities.join();
  useEffect(() => {
    if (isSomeoneElse) restartAt('/dashboard');
    else if (haveRightsChanged) void router.invalidate();
  }, [haveRightsChanged, isSomeoneElse, router]);

  return {
    user: isSomeoneElse ? owner : user,
    isLocked: lockedAt !== undefined && (lockedAt === verifiedAt || isSomeoneElse || !hasTokens),
    /** The error, if signing in succeeded but fetching the user did not. */
    unlockFailure: hasTokens && !hasStatus(error, 401) ? error : null,
  };
}
