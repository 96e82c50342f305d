import { useRouter } from '@tanstack/react-router';
import { useEffect, useEffectEvent, useState } from 'react';

import { useGetCurrentUser } from '@/api/generated/auth';
import type { StaffMember } from '@/api/generated/model';
import { getTokens, storedAuth } from '@/api/tokens';
import { hasStatus } from '@/lib/failure';
import { useObservable } from '@/lib/observable';
import { hasUnsavedChanges, restartAt } from '@/lib/unsaved';

import { signInPath } from './guards';

/** It differs in every answer, which would render all that reads the user again. */
const withoutLastRequest = ({ lastAuthRequestAt: _time, ...user }: StaffMember): StaffMember =>
  user;

/**
 * Keeps the open page true to the session, whichever tab changes it. `isLocked` means that the
 * session ended over unsaved input, which waits for the same person to sign in again.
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
  // New tokens may be someone else's, so the page stays covered until a new answer says whose.
  const [lockedAt, setLockedAt] = useState<number>();

  const followTokens = useEffectEvent(() => {
    if (getTokens()) void refetch({ cancelRefetch: false });
    else if (hasUnsavedChanges()) setLockedAt(verifiedAt);
    else restartAt(signInPath(router.latestLocation.publicHref));
  });
  useEffect(() => {
    const follow = () => followTokens();
    // The session may have ended while this page's code was loading.
    if (!getTokens()) queueMicrotask(follow);
    return storedAuth.subscribe(follow);
  }, []);

  // Someone may have changed this user's role, and the menu should follow.
  useEffect(
    () =>
      router.subscribe('onResolved', ({ fromLocation, pathChanged }) => {
        // The new page is drawn first.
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
    /** Why a sign-in that was accepted has not unlocked the page. */
    unlockFailure: hasTokens && !hasStatus(error, 401) ? error : null,
  };
}
