import type { Customer } from '@/api/generated/model';
import { type Status, StatusBadge } from '@/ui/values/status-badge';

export const CUSTOMER_STATES = {
  active: { label: 'admin.customers.active', color: 'green' },
  blocked: { label: 'admin.customers.blocked', color: 'red' },
} satisfies Record<string, Status>;

/** Undefined on a server that does not send `blocked`. */
export const stateOf = ({ blocked }: Customer) =>
  blocked === undefined ? undefined : blocked ? 'blocked' : 'active';

export const CustomerBadge = ({ customer }: { customer: Customer }) =>
  stateOf(customer) && <StatusBadge value={stateOf(customer)} statuses={CUSTOMER_STATES} />;
