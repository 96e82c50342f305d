import type { StaffMember } from '@/api/generated/model';
import { type Status, StatusBadge } from '@/ui/values/status-badge';

export const STAFF_STATES = {
  active: { label: 'admin.staff.state.active', color: 'green' },
  inactive: { label: 'admin.staff.state.inactive', color: 'gray' },
} satisfies Record<string, Status>;

export const stateOf = ({ active }: StaffMember) => (active ? 'active' : 'inactive');

export const StaffBadge = ({ member }: { member: StaffMember }) => (
  <StatusBadge value={stateOf(member)} statuses={STAFF_STATES} />
);
