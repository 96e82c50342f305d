import { type Status, StatusBadge } from '@/ui/status-badge';

import { type ServiceFacts, type ServiceState, serviceStatus } from './service-status';

export const SERVICE_STATES = {
  serving: { label: 'admin.projects.state.serving', color: 'green' },
  over_limit: { label: 'admin.projects.state.over_limit', color: 'orange' },
  grace: { label: 'admin.projects.state.grace', color: 'orange' },
  free: { label: 'admin.projects.state.free', color: 'blue' },
  limit_reached: { label: 'admin.projects.state.limit_reached', color: 'red' },
  out_of_credit: { label: 'admin.projects.state.out_of_credit', color: 'red' },
  expired: { label: 'admin.projects.state.expired', color: 'red' },
  no_tariff: { label: 'admin.projects.state.no_tariff', color: 'red' },
  archived: { label: 'admin.projects.state.archived', color: 'gray' },
  unknown: { label: 'app.global.unknown', color: 'gray' },
} satisfies Record<ServiceState, Status>;

export const ServiceBadge = ({ project }: { project: ServiceFacts }) => (
  <StatusBadge value={serviceStatus(project, new Date()).state} statuses={SERVICE_STATES} />
);
