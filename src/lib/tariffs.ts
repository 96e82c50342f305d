import { shiftInstant } from './dates';

/** A missing date leaves that side open. */
export interface Dated {
  id?: number;
  validFrom?: string | null;
  validTo?: string | null;
}

/** A server may send null for no tariffs. */
type Tariffs<Tariff> = readonly Tariff[] | null;

/** Dates are entered in whole minutes, so a start at 00:00 follows on from an end at 23:59. */
const LONGEST_SEAM_MS = 60_000;

/** How many of the latest periods of usage the plans are compared over. */
export const COMPARED_PERIODS = 3;

export const startOf = ({ validFrom }: Dated) => (validFrom ? Date.parse(validFrom) : -Infinity);
export const endOf = ({ validTo }: Dated) => (validTo ? Date.parse(validTo) : Infinity);

/** A tariff that was ended before it began has none, and counts for nothing. */
export const hasLength = (tariff: Dated) => startOf(tariff) < endOf(tariff);

export const hasEnded = (tariff: Dated, now: Date) => endOf(tariff) <= now.getTime();

export const isRunning = (tariff: Dated, now: Date) =>
  startOf(tariff) <= now.getTime() && !hasEnded(tariff, now);

/** Each date is parsed once, which is most of the work for a long list of projects. */
const spansBy = <Tariff extends Dated>(side: 'start' | 'end', tariffs: Tariffs<Tariff>) =>
  (tariffs ?? [])
    .map((tariff) => ({ tariff, start: startOf(tariff), end: endOf(tariff) }))
    .filter(({ start, end }) => start < end)
    .sort((a, b) => a[side] - b[side] || (a.tariff.id ?? 0) - (b.tariff.id ?? 0));

export const lastTariff = <Tariff extends Dated>(tariffs: Tariffs<Tariff>) =>
  spansBy('end', tariffs).at(-1)?.tariff;

/** The running tariff that was added last, or else the one that ends last. */
export const currentTariff = <Tariff extends Dated>(tariffs: Tariffs<Tariff>, now: Date) =>
  tariffs?.findLast((tariff) => isRunning(tariff, now)) ?? lastTariff(tariffs);

/** Joins tariffs that overlap or follow on into runs, in order. Between two runs is a gap. */
export function runsOf<Tariff extends Dated>(tariffs: Tariffs<Tariff>) {
  const runs: { first: Tariff; last: Tariff; start: number; end: number }[] = [];
  for (const { tariff, start, end } of spansBy('start', tariffs)) {
    const run = runs.at(-1);
    if (!run || start > run.end + LONGEST_SEAM_MS)
      runs.push({ first: tariff, last: tariff, start, end });
    else if (end >= run.end) [run.last, run.end] = [tariff, end];
  }
  return runs;
}

/** The last tariff of the current run, or of the latest past one. */
export const endingTariff = <Tariff extends Dated>(tariffs: Tariffs<Tariff>, now: Date) =>
  runsOf(tariffs).findLast(({ start }) => start <= now.getTime())?.last;

/** The tariff that ends the current or the next gap. */
export const tariffAfterGap = <Tariff extends Dated>(tariffs: Tariffs<Tariff>, now: Date) =>
  runsOf(tariffs).find(({ start }) => start > now.getTime())?.first;

/** When a run that ends at `validTo` stops serving, with the grace days that the policy gives. */
export const graceEndOf = (
  validTo: string,
  policy?: { afterExpiry?: string; graceDays?: number },
) => (policy?.afterExpiry === 'grace' ? shiftInstant(validTo, policy.graceDays ?? 0) : validTo);
