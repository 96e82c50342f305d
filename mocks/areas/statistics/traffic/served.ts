import { derived } from '../../../engine/derived';
import type { Records } from '../../../engine/records';
import type { Store } from '../../../engine/store';
import { demandOf, requestPriceOf } from './demand';
import type { Hour } from './hours';
import { walletOf } from './wallet';

type Project = Records['projects'];

/** The requests served to a project in an hour. An API project gets those that its credit pays for. */
export function servedTo(store: Store, project: Project, now: Date) {
  if (project.type !== 'api')
    return { requests: demandOf(store, project, now), thousandths: () => 0 };
  const { paidIn: thousandths } = walletOf(store, project, now);
  const price = requestPriceOf(project);
  return { requests: (hour: Hour) => Math.ceil(thousandths(hour) / price), thousandths };
}

/** Makes a function that sums the traffic of some projects over some hours. */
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
