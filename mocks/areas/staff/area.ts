import type { Area } from '../../engine/area';
import { staffHandlers } from './handlers';
import { seedStaff } from './seed';

export const staff: Area = {
  tag: 'staff',
  handlers: [staffHandlers],
  collections: {
    staff: { seed: ({ now }) => seedStaff(now), loggedAs: 'staff' },
  },
  refusedExamples: {
    404: ['getStaffMember', 'updateStaffMember', 'deleteStaffMember', 'findRemoteAccount'],
  },
};
