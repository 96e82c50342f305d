import type { Area } from '../../engine/area';
import { seedRoles } from '../staff/seed';
import { roleHandlers } from './handlers';

export const roles: Area = {
  tag: 'roles',
  handlers: [roleHandlers],
  collections: {
    roles: { seed: seedRoles, loggedAs: 'role' },
  },
  refusedExamples: { 404: ['updateRole', 'deleteRole'] },
};
