import { t } from 'i18next';

import type { StaffFilter, StaffMember } from '@/api/generated/model';
import { getListStaffQueryOptions } from '@/api/generated/staff';
import { timed } from '@/components/list/columns';
import { dateValue } from '@/components/list/export/sheet';
import { yesNoFilter } from '@/components/list/filters/filters';
import { defineList, type List } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { recordLink } from '@/components/record-link';
import { StaffAvatar } from '@/components/staff-avatar';
import { fullName } from '@/session/current-user';
import { Clipped } from '@/ui/values/values';

import { STAFF_STATES, StaffBadge, stateOf } from './staff-state';

const filters = [yesNoFilter('active', 'admin.staff.state.active')];

export type StaffListSearch = ListSearch<typeof filters, string>;

export const staffList: List<StaffMember, string, StaffFilter> = defineList({
  id: 'admin-users',
  title: 'admin.staff.title',
  searchHint: 'admin.staff.search_hint',
  emptyText: 'admin.staff.empty',
  query: getListStaffQueryOptions,
  rowName: fullName,
  rowLink: ({ id }) => recordLink('staff', id),
  columns: [
    {
      id: 'name',
      header: 'app.global.person_name',
      sortKey: 'name',
      layout: 'stretch',
      isPrimary: true,
      value: fullName,
      cell: (member) => (
        <>
          <StaffAvatar member={member} />
          <Clipped text={fullName(member)} />
        </>
      ),
    },
    {
      id: 'email',
      header: 'app.global.email',
      sortKey: 'email',
      layout: 'stretch',
      value: ({ email }) => email,
    },
    { id: 'role', header: 'admin.team.role', sortKey: 'role', value: ({ roleName }) => roleName },
    {
      id: 'state',
      header: 'app.global.state',
      value: (member) => t(STAFF_STATES[stateOf(member)].label),
      cell: (member) => <StaffBadge member={member} />,
    },
    {
      id: 'lastRequest',
      header: 'admin.staff.last_request',
      sortKey: 'lastAuthRequestAt',
      ...timed(({ lastAuthRequestAt }: StaffMember) => lastAuthRequestAt),
    },
    {
      id: 'created',
      header: 'app.global.created',
      sortKey: 'createdAt',
      value: ({ createdAt }) => dateValue(createdAt),
    },
  ],
  filters,
  views: [
    { label: 'admin.staff.state.active', filters: { active: 'yes' } },
    { label: 'admin.staff.state.inactive', filters: { active: 'no' } },
  ],
});
