import { type ServiceFacts, type ServiceState, serviceStatus } from '@/lib/service-status';
import { type Status, StatusBadge } from '@/ui/values/status-badge';

export const SERVICE_STATES = {
  serving: { label: 'admin.projects.state.serving', color: 'green' },
  has_tariff: { label: 'admin.projects.state.has_tariff', color: 'gray' },
  has_credit: { label: 'admin.projects.state.has_credit', color: 'gray' },
  over_limit: { label: 'admin.projects.state.over_limit', color: 'orange' },
  grace: { label: 'admin.projects.state.grace', color: 'orange' },
  free: { label: 'admin.projects.state.free', color: 'blue' },
  limit_reached: { label: 'admin.projects.state.limit_reached', color: 'red' },
  out_of_credit: { label: 'admin.projects.state.out_of_credit', color: 'red' },
  no_key: { label: 'admin.projects.state.no_key', color: 'red' },
  expired: { label: 'admin.projects.state.expired', color: 'red' },
  no_tariff: { label: 'admin.projects.state.no_tariff', color: 'red' },
  archived: { label: 'admin.projects.state.archived', color: 'gray' },
  unknown: { label: 'app.global.unknown', color: 'gray' },
} satisfies Record<ServiceState, Status>;

/** Undefined if the row lacks the fields that the state is computed from. */
export function knownStateOf(project: ServiceFacts) {
  const { state } = serviceStatus(project, new Date());
  return state === 'unknown' ? undefined : state;
}

export const ServiceBadge = ({ project }: { project: ServiceFacts }) => (
  <StatusBadge value={knownStateOf(project)} statuses={SERVICE_STATES} />
);
