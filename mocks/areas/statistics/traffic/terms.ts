import { graceEndOf, runsOf } from '@/lib/tariffs';

import { indexBy } from '../../../engine/derived';
import type { Records } from '../../../engine/records';
import type { Store } from '../../../engine/store';
import { keysOf, packagesOf, tariffsOf } from '../../projects/relations';

type Project = Records['projects'];

/** From `from` up to, but not including, `to`, in epoch milliseconds. */
interface Span {
  from: number;
  to: number;
}

/** What decides a project's traffic, from the end of its previous terms up to and including `until`. */
export interface Terms {
  until: number;
  /** When its requests are accepted. An API project needs credit as well. */
  spans: Span[];
  packages: readonly Records['creditPackages'][];
}

const termsByProject = indexBy((terms: Records['pastTerms']) => terms.projectId);

const timeOf = (instant: string | null | undefined) => (instant ? Date.parse(instant) : Infinity);

function spansOf(store: Store, project: Project): Span[] {
  if (project.type === 'api')
    return keysOf(store, project.id).map((key) => ({ from: 0, to: timeOf(key.stoppedAt) }));
  const policy = project.expiryPolicy;
  return runsOf(tariffsOf(store, project.id)).map(({ start, last: { validTo } }) => ({
    from: start,
    to:
      validTo && policy?.afterExpiry !== 'free'
        ? Date.parse(graceEndOf(validTo, policy))
        : Infinity,
  }));
}

function presentTermsOf(store: Store, project: Project, now: Date): Terms {
  const previous = termsByProject(store.all('pastTerms'), project.id).at(-1);
  const start = previous ? previous.until + 1 : Date.parse(project.created);
  const end = Math.min(timeOf(project.archivedAt), now.getTime() + 1);
  return {
    until: now.getTime(),
    spans: spansOf(store, project)
      .map(({ from, to }) => ({ from: Math.max(from, start), to: Math.min(to, end) }))
      .filter(({ from, to }) => from < to),
    packages: packagesOf(store, project.id),
  };
}

/** A project's terms from its creation until now, in order. */
export const termsOf = (store: Store, project: Project, now: Date): Terms[] => [
  ...termsByProject(store.all('pastTerms'), project.id),
  presentTermsOf(store, project, now),
];

/**
 * Call this before changing a project's tariffs, keys, expiry policy or archiving. Traffic is
 * computed from them, so the change would otherwise apply to the past too.
 */
export function keepPastTraffic({ store, now }: { store: Store; now: Date }, projectId: number) {
  const terms = presentTermsOf(store, store.get('projects', projectId), now);
  const all = store.all('pastTerms');
  // Unlike `insert`, this stays out of the audit log.
  store.replaceAll('pastTerms', [...all, { id: (all.at(-1)?.id ?? 0) + 1, projectId, ...terms }]);
}
