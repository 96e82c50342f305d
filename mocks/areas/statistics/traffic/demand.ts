import type { Collections, Records } from '../../../engine/records';
import { type Hour, HOUR_MS } from './hours';
import { noise } from './noise';

type Project = Records['projects'];

/** In thousandths of a credit, so that sums are exact. */
const REQUEST_PRICES = [139, 55, 99, 199, 399];

/** Each service's share of the traffic. */
export const SERVICE_SHARES = { address: 0.4, email: 0.25, phone: 0.15, name: 0.12, company: 0.08 };

export const projectsWithTraffic = (projects: Collections['projects']) =>
  projects.filter(({ peakRequests }) => peakRequests > 0);

export const requestPriceOf = ({ id, type }: Project) =>
  type === 'api' ? (REQUEST_PRICES[id % REQUEST_PRICES.length] ?? 0) : 0;

/** A project's requests in an hour. They are computed, so all figures agree and every day has traffic. */
export function demandOf({ id, created, archivedAt, peakRequests }: Project, now: Date) {
  const since = Date.parse(created);
  const until = Math.min(archivedAt ? Date.parse(archivedAt) : Infinity, now.getTime());
  return ({ start, share }: Hour) =>
    start < since || start > until
      ? 0
      : Math.round(peakRequests * share * (0.5 + noise(id, start / HOUR_MS)));
}

/** A web project's requests by service. `address` takes the rounding remainder, to keep the total. */
export function usageByService(project: Project, hours: Hour[], now: Date): Record<string, number> {
  const demand = demandOf(project, now);
  const total = hours.reduce((sum, hour) => sum + demand(hour), 0);
  const parts = Object.entries(SERVICE_SHARES).map(
    ([service, share]) => [service, Math.floor(total * share)] as const,
  );
  const others = parts.slice(1).reduce((sum, [, count]) => sum + count, 0);
  return { ...Object.fromEntries(parts), address: total - others };
}
