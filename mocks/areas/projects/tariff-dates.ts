import type { Call } from '../../engine/call';
import type { Records } from '../../engine/records';
import { keepPastTraffic } from '../statistics/traffic/terms';
import { packagesOf } from './relations';

type Tariff = Records['tariffs'];
type Dates = Partial<Record<'validFrom' | 'validTo', string>>;

/** A tariff's credits last as long as it does. */
export function setDates(call: Call, tariff: Tariff, dates: Dates, more: Partial<Tariff> = {}) {
  const { store } = call;
  keepPastTraffic(call, tariff.projectId);
  store.update('tariffs', tariff.id, { ...dates, ...more });
  const credits = packagesOf(store, tariff.projectId).find(
    ({ tariffId }) => tariffId === tariff.id,
  );
  if (credits) store.update('creditPackages', credits.id, dates);
}

/** One that has not begun is left with no length. */
export function endTariff(call: Call, tariff: Tariff) {
  const validTo = call.now.toISOString();
  const hasBegun = (tariff.validFrom ?? '') <= validTo;
  setDates(call, tariff, hasBegun ? { validTo } : { validFrom: validTo, validTo }, {
    endedAt: validTo,
  });
}
