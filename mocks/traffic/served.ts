import { derived } from '../derived';
import type { Records } from '../records';
import type { Store } from '../store';
import { demandOf, requestPriceOf } from './demand';
import type { Hour } from './hours';
import { walletOf } from './wallet';

type Project = Records['projects'];

/** What a project is served in an hour. An API project gets only what its wallet pays for. */
export function servedTo(store: Store, project: Project, now: Date) {
  if (project.type !== 'api') return { requests: demandOf(project, now), thousandths: () => 0 };
  const { paidByHour } = walletOf(store, project, now);
  const thousandths = ({ start }: Hour) => paidByHour.get(start) ?? 0;
  const price = requestPriceOf(project);
  return { requests: (hour: Hour) => Math.ceil(thousandths(hour) / price), thousandths };
}

/** Makes the function that sums the traffic of any projects over any hours. */
export function trafficMeter(store: Store, now: Date) {
  const meterOf = derived((project: Project) => servedTo(store, project, now));
  return (projects: readonly Project[], hours: Hour[]) => {
    let requests = 0;
    let thousandths = 0;
    for (const served of projects.map(meterOf)) {
      for (const hour of hours) {
        requests += served.requests(hour);
        thousandths += served.thousandths(hour);
      }
    }
    return { requests, credits: thousandths / 1000 };
  };
}
