import { useRouter } from '@tanstack/react-router';
import { useEffect, useState } from 'react';

import { useGetCurrentUser } from '@/api/generated/auth';
import type { StaffMember } from '@/api/generated/model';
import { getTokens, storedAuth } from '@/api/tokens';
import { hasUnsavedChanges, restartAt } from '@/lib/unsaved';

import { signInPath } from './guards';

/**
 * Keeps the open page true to the session, whichever tab changes it. `isLocked` means that the
 * session ended over unsaved input, which waits for the same person to sign in again.
 */
export function useSession(guardedUser: StaffMember) {
  const router = useRouter();
  const [owner] = useState(guardedUser);
  const [isLocked, setLocked] = useState(false);
  const { data: user = owner, refetch } = useGetCurrentUser();

  useEffect(() => {
    async function followTokens() {
      if (getTokens()) {
        // New tokens may be someone else's, so the page stays covered until that is known.
        const { data, isSuccess } = await refetch({ cancelRefetch: false });
        if (isSuccess && data.id === owner.id && getTokens()) setLocked(false);
      } else if (hasUnsavedChanges()) setLocked(true);
      else restartAt(signInPath(router.latestLocation.publicHref));
    }
    if (!getTokens()) void followTokens();
    return storedAuth.subscribe(() => void followTokens());
  }, [owner.id, refetch, router]);

  const isSomeoneElse = user.id !== owner.id;
  const haveRightsChanged = user.capabilities.join() !== guardedUser.capabilities.join();
  useEffect(() => {
    if (isSomeoneElse) restartAt('/dashboard');
    else if (haveRightsChanged) void router.invalidate();
  }, [haveRightsChanged, isSomeoneElse, router]);

  return { user: isSomeoneElse ? owner : user, isLocked };
}
