import { type Dated, endingTariff, graceEndOf, hasEnded } from './tariffs';

/** The fields of a project's row that the status is computed from. */
export interface ServiceFacts {
  type: string;
  projectProducts: readonly Dated[];
  archivedAt?: string | null;
  expiryPolicy?: { afterExpiry?: string; graceDays?: number };
  credits?: number;
  activeKeys?: number;
  usage?: { serviceCode: string; remaining: number }[];
  overlimitPrices?: { serviceCode: string }[];
}

export type ServiceState =
  | 'serving'
  | 'has_tariff'
  | 'has_credit'
  | 'over_limit'
  | 'grace'
  | 'free'
  | 'limit_reached'
  | 'out_of_credit'
  | 'no_key'
  | 'expired'
  | 'no_tariff'
  | 'archived'
  | 'unknown';

export interface ServiceStatus {
  state: ServiceState;
  /** When the state ends, or for `expired` and `free` when it began. */
  date?: string | null;
  /** The codes of the services that have used up their limit. */
  services?: string[];
}

function tariffStatus(
  { type, projectProducts, expiryPolicy }: ServiceFacts,
  now: Date,
): ServiceStatus {
  const tariff = endingTariff(projectProducts, now);
  if (!tariff) return { state: 'no_tariff' };
  const date = tariff.validTo;
  if (!date || !hasEnded(tariff, now)) return { state: 'serving', date };

  if (expiryPolicy?.afterExpiry === 'free' && type === 'web') return { state: 'free', date };
  const graceEnd = graceEndOf(date, expiryPolicy);
  return new Date(graceEnd) > now ? { state: 'grace', date: graceEnd } : { state: 'expired', date };
}

/** A service continues past its limit only if the plan has an over-limit price. */
function limitStatus({ usage, overlimitPrices }: ServiceFacts): ServiceStatus | undefined {
  const spent = (usage ?? [])
    .filter(({ remaining }) => remaining <= 0)
    .map(({ serviceCode }) => serviceCode);
  const refused = spent.filter(
    (code) => !overlimitPrices?.some(({ serviceCode }) => serviceCode === code),
  );
  if (refused.length > 0) return { state: 'limit_reached', services: refused };
  return spent.length > 0 ? { state: 'over_limit', services: spent } : undefined;
}

/** Whether a project serves requests, and if not, why. */
export function serviceStatus(project: ServiceFacts, now: Date): ServiceStatus {
  if (project.archivedAt) return { state: 'archived', date: project.archivedAt };

  if (project.type === 'api') {
    if (project.activeKeys === 0) return { state: 'no_key' };
    if (typeof project.credits !== 'number') return { state: 'unknown' };
    if (project.credits > 0) return { state: project.activeKeys ? 'serving' : 'has_credit' };
  }

  const byTariff = tariffStatus(project, now);
  if (project.type === 'api')
    return byTariff.state === 'grace' ? byTariff : { state: 'out_of_credit' };
  // Without usage figures, we cannot tell whether a web project has hit a limit.
  if (project.type === 'web' && !project.usage && byTariff.state === 'serving')
    return { ...byTariff, state: 'has_tariff' };
  const hasPlan = byTariff.state === 'serving' || byTariff.state === 'free';
  return (hasPlan ? limitStatus(project) : undefined) ?? byTariff;
}

const STOPPED: ServiceState[] = [
  'limit_reached',
  'out_of_credit',
  'no_key',
  'expired',
  'no_tariff',
];

export const isStopped = (project: ServiceFacts, now: Date) =>
  STOPPED.includes(serviceStatus(project, now).state);

const isFigure = (value: unknown) => typeof value === 'number';

/** When a figure of a project's row is a reason to call. The contract's filters state the same. */
export const CONCERNS = {
  creditLow: (daysLeft: unknown) => isFigure(daysLeft) && daysLeft <= 14,
  usageFalling: (change: unknown) => isFigure(change) && change <= -30,
  outgrowing: (limitShare: unknown) => isFigure(limitShare) && limitShare >= 90,
};
