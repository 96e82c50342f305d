import type { Role, RoleInput } from '@/api/generated/model';
import { createRoleBody, updateRoleBody } from '@/api/generated/zod/roles';
import { CAPABILITIES } from '@/lib/capabilities';
import { fold } from '@/lib/text';

import { withArea } from '../../../contract/operations';
import { conflict, invalid } from '../../../contract/refusal';
import type { Call } from '../../engine/call';
import type { Records } from '../../engine/records';
import type { Store } from '../../engine/store';
import { checkVersion, versionOf } from '../../engine/versions';
import {
  getCreateRoleMockHandler,
  getDeleteRoleMockHandler,
  getListRolesMockHandler,
  getUpdateRoleMockHandler,
} from '../../generated/roles/roles.msw';
import { requireAdministrator, requireHeld } from '../staff/handlers';

const present = (store: Store, role: Records['roles']): Role => ({
  ...role,
  version: versionOf(role),
  members: store
    .all('staff')
    .filter((member) => member.role === role.key)
    .map(({ id, name, surname }) => ({ id, name: `${name} ${surname}` })),
});

export function roleHandlers(call: Call) {
  const { store, id } = call;

  function checked({ name, capabilities }: RoleInput, before?: Records['roles']) {
    if (store.all('roles').some((role) => fold(role.name) === fold(name) && role !== before))
      throw invalid({ field: 'name', code: 'name_taken', message: 'belongs to another role' });

    const known = CAPABILITIES.map(withArea);
    const unknown = capabilities.find((capability) => !known.includes(capability));
    if (unknown !== undefined)
      throw invalid({ field: 'capabilities', message: `has the unknown "${unknown}"` });
    const had = before?.capabilities ?? [];
    const changed = known.filter((name) => capabilities.includes(name) !== had.includes(name));
    requireHeld(call, changed, 'grants_more');
    return { name, capabilities: known.filter((capability) => capabilities.includes(capability)) };
  }

  return [
    getListRolesMockHandler(() => store.all('roles').map((role) => present(store, role))),

    getCreateRoleMockHandler(() => {
      const role = checked(call.body(createRoleBody));
      return present(
        store,
        store.insert('roles', (newId) => ({ id: newId, key: `role-${newId}`, ...role })),
      );
    }),

    getUpdateRoleMockHandler(() => {
      const before = store.get('roles', id);
      store.update('roles', id, checked(checkVersion(call.body(updateRoleBody), before), before));
      requireAdministrator(store);
    }),

    getDeleteRoleMockHandler(() => {
      if (present(store, store.get('roles', id)).members.length > 0)
        throw conflict('role_has_members', 'The role has members.');
      store.remove('roles', id);
    }),
  ];
}
