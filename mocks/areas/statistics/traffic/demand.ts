import type { Collections, Records } from '../../../engine/records';
import type { Store } from '../../../engine/store';
import { type Hour, HOUR_MS } from './hours';
import { noise } from './noise';
import { termsOf } from './terms';

type Project = Records['projects'];

/** In thousandths of a credit, so that sums are exact. */
const REQUEST_PRICES = [139, 55, 99, 199, 399];

const SLOWED_SHARE = 0.35;

/** Each service's share of the traffic. */
export const SERVICE_SHARES = { address: 0.4, email: 0.25, phone: 0.15, name: 0.12, company: 0.08 };

export const projectsWithTraffic = (projects: Collections['projects']) =>
  projects.filter(({ peakRequests }) => peakRequests > 0);

export const requestPriceOf = ({ id, type }: Project) =>
  type === 'api' ? (REQUEST_PRICES[id % REQUEST_PRICES.length] ?? 0) : 0;

/**
 * A project's requests in an hour, if they were accepted when it began. They are computed, so all
 * figures agree and every day has traffic.
 */
export function demandOf(store: Store, project: Project, now: Date) {
  const { id, peakRequests, slowsAt = Infinity } = project;
  const spans = termsOf(store, project, now).flatMap((terms) => terms.spans);
  return ({ start, share }: Hour) =>
    spans.some(({ from, to }) => from <= start && start < to)
      ? Math.round(
          peakRequests *
            (start < slowsAt ? 1 : SLOWED_SHARE) *
            share *
            (0.5 + noise(id, start / HOUR_MS)),
        )
      : 0;
}

/** A web project's requests by service. `address` takes the rounding remainder, to keep the total. */
export function usageByService(
  demand: (hour: Hour) => number,
  hours: Hour[],
): Record<string, number> {
  const total = hours.reduce((sum, hour) => sum + demand(hour), 0);
  const parts = Object.entries(SERVICE_SHARES).map(
    ([service, share]) => [service, Math.floor(total * share)] as const,
  );
  const others = parts.slice(1).reduce((sum, [, count]) => sum + count, 0);
  return { ...Object.fromEntries(parts), address: total - others };
}
