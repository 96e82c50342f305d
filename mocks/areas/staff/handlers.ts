import type { StaffMemberInput } from '@/api/generated/model';
import {
  createStaffMemberBody,
  findRemoteAccountQueryParams,
  updateStaffMemberBody,
} from '@/api/generated/zod/staff';
import { notHeld } from '@/lib/capabilities';

import { conflict, invalid, notFound, Refusal } from '../../../contract/refusal';
import type { Call } from '../../engine/call';
import { listRows } from '../../engine/listing';
import { hashPassword, presentStaff } from '../../engine/sessions';
import type { Store } from '../../engine/store';
import { checkVersion, versionOf } from '../../engine/versions';
import {
  getCreateStaffMemberMockHandler,
  getDeleteStaffMemberMockHandler,
  getFindRemoteAccountMockHandler,
  getGetStaffMemberMockHandler,
  getListStaffMockHandler,
  getUpdateStaffMemberMockHandler,
} from '../../generated/staff/staff.msw';

/** Call it after the write. If it throws, the transaction undoes the write. */
export function requireAdministrator(store: Store) {
  const needed = ['administration.manage_users', 'administration.manage_roles'];
  const hasOne = store
    .all('staff')
    .map((member) => presentStaff(store, member))
    .some(
      ({ active, capabilities }) => active && needed.every((name) => capabilities.includes(name)),
    );
  if (!hasOne)
    throw conflict('last_administrator', 'Nobody would be left to manage users and roles.');
}

/** Nobody grants a capability that they lack, or changes an account that has one. */
export function requireHeld(
  { staff }: Call,
  capabilities: string[],
  code: 'grants_more' | 'holds_more',
) {
  const lacking = notHeld(staff, capabilities);
  if (lacking.length > 0)
    throw new Refusal(403, { code, detail: `This needs ${lacking.join(' and ')}.` });
}

export function staffHandlers(call: Call) {
  const { store, id, now } = call;

  function checked({ password, ...input }: StaffMemberInput, ownId?: number) {
    const email = input.email.toLowerCase();
    if (store.all('staff').some((member) => member.email === email && member.id !== ownId))
      throw invalid({
        field: 'email',
        code: 'staff_email_taken',
        message: 'belongs to another staff member',
      });
    const role = store.all('roles').find(({ key }) => key === input.role);
    if (!role) throw invalid({ field: 'role', code: 'role_gone', message: 'must name a role' });
    requireHeld(call, role.capabilities, 'grants_more');
    // The audit log omits the hash, so `credentialsSetAt` is how it shows a password change.
    return {
      ...input,
      email,
      ...(password && {
        passwordHash: hashPassword(password),
        credentialsSetAt: now.toISOString(),
      }),
    };
  }

  function manageable() {
    const member = store.get('staff', id);
    requireHeld(call, presentStaff(store, member).capabilities, 'holds_more');
    return member;
  }

  function refuseSelf() {
    if (id === call.staff?.id)
      throw conflict('own_account', 'Nobody can delete or deactivate themselves.');
  }

  const endOtherSessions = () =>
    store.replaceAll(
      'sessions',
      store
        .all('sessions')
        .filter(({ staffId, accessToken }) => staffId !== id || accessToken === call.bearer),
    );

  return [
    getListStaffMockHandler(() => {
      const rows = store.all('staff').map((member) => presentStaff(store, member));
      return listRows(call, rows);
    }),

    getGetStaffMemberMockHandler(() => {
      const member = store.get('staff', id);
      return { ...presentStaff(store, member), version: versionOf(member) };
    }),

    getFindRemoteAccountMockHandler(() => {
      const email = call.query(findRemoteAccountQueryParams).email.toLowerCase();
      const customer = store.all('customers').find((candidate) => candidate.email === email);
      if (!customer) throw notFound('No customer has this address.');
      return { id: customer.id, email, name: customer.firstname, surname: customer.lastname };
    }),

    getCreateStaffMemberMockHandler(() => {
      const member = {
        ...checked(checkVersion(call.body(createStaffMemberBody))),
        avatar: null,
        createdAt: now.toISOString(),
        lastAuthRequestAt: null,
      };
      return presentStaff(
        store,
        store.insert('staff', (newId) => ({ id: newId, ...member })),
      );
    }),

    getUpdateStaffMemberMockHandler(() => {
      const input = checkVersion(call.body(updateStaffMemberBody), manageable());
      if (!input.active) refuseSelf();
      const member = store.update('staff', id, checked(input, id));
      requireAdministrator(store);
      if (!input.active || input.password) endOtherSessions();
      return presentStaff(store, member);
    }),

    getDeleteStaffMemberMockHandler(() => {
      refuseSelf();
      store.remove('staff', manageable().id);
      requireAdministrator(store);
      endOtherSessions();
    }),
  ];
}
