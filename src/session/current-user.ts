import { createContext, use } from 'react';

import type { StaffMember } from '@/api/generated/model';
import type { Capability } from '@/lib/capabilities';

import { holds } from './access';

export const CurrentUserContext = createContext<StaffMember | undefined>(undefined);

export function useCurrentUser() {
  const user = use(CurrentUserContext);
  if (!user) throw new Error('Only signed-in pages have a current user.');
  return user;
}

export const useHolds = (capability: Capability) => holds(useCurrentUser(), capability);

export const fullName = ({ name, surname }: StaffMember) => `${name} ${surname}`;
