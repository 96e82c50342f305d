import type { PriceLevel } from '@/api/generated/model';
import { createPriceLevelBody, updatePriceLevelBody } from '@/api/generated/zod/pricing';
import { fold } from '@/lib/text';

import { conflict, invalid } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import { listRows } from '../../../engine/listing';
import type { Records } from '../../../engine/records';
import type { Store } from '../../../engine/store';
import { checkVersion, versionOf } from '../../../engine/versions';
import {
  getCreatePriceLevelMockHandler,
  getDeletePriceLevelMockHandler,
  getGetPriceLevelMockHandler,
  getListPriceLevelsMockHandler,
  getUpdatePriceLevelMockHandler,
} from '../../../generated/pricing/pricing.msw';
import { copyPrices, levelOf, removePrices } from '../prices';

const pricesAt = (store: Store, id: number) =>
  store.all('prices').filter(({ levelId }) => levelId === id);

const present = (store: Store, level: Records['priceLevels']): PriceLevel => ({
  ...level,
  version: versionOf(level),
  pricedProducts: pricesAt(store, level.id).filter(({ price }) => price !== undefined).length,
});

export function levelHandlers(call: Call) {
  const { store, id } = call;

  /** Refuses a name or country that another level has. A new default level replaces the old one. */
  function fitAmongOthers(level: Records['priceLevels']) {
    for (const other of store.all('priceLevels').filter((candidate) => candidate !== level)) {
      if (fold(other.name) === fold(level.name))
        throw invalid({ field: 'name', code: 'name_taken', message: 'belongs to another level' });
      const shared = level.countries.find((country) => other.countries.includes(country));
      if (shared)
        throw invalid({
          field: 'countries',
          code: 'country_taken',
          message: `has ${shared}, which is in ${other.name}`,
        });
      if (level.isDefault && other.isDefault)
        store.update('priceLevels', other.id, { isDefault: false });
    }
  }

  return [
    getListPriceLevelsMockHandler(() => {
      const rows = store
        .all('priceLevels')
        .map((level) => present(store, level))
        .reverse();
      return listRows(call, rows);
    }),

    getGetPriceLevelMockHandler(() => ({
      ...present(store, store.get('priceLevels', id)),
      projectCount: store.all('projects').filter((project) => levelOf(store, project)?.id === id)
        .length,
    })),

    getCreatePriceLevelMockHandler(() => {
      const { copyPricesFrom, ...input } = checkVersion(call.body(createPriceLevelBody));
      if (
        copyPricesFrom &&
        store.find('priceLevels', copyPricesFrom)?.currencyCode !== input.currencyCode
      )
        throw invalid({
          field: 'copyPricesFrom',
          message: 'must name a level in the same currency',
        });

      const isDefault = input.isDefault || store.all('priceLevels').length === 0;
      const level = store.insert('priceLevels', (newId) => ({ id: newId, ...input, isDefault }));
      fitAmongOthers(level);
      if (copyPricesFrom) copyPrices(store, pricesAt(store, copyPricesFrom), { levelId: level.id });
      return present(store, level);
    }),

    getUpdatePriceLevelMockHandler(() => {
      const before = present(store, store.get('priceLevels', id));
      const input = checkVersion(call.body(updatePriceLevelBody), store.get('priceLevels', id));
      if (before.isDefault && !input.isDefault)
        throw conflict('default_level', 'Make another level the default.');
      if (before.pricedProducts > 0 && before.currencyCode !== input.currencyCode)
        throw conflict('level_priced', 'A level with prices keeps its currency.');
      fitAmongOthers(store.update('priceLevels', id, input));
    }),

    getDeletePriceLevelMockHandler(() => {
      if (store.get('priceLevels', id).isDefault)
        throw conflict('default_level', 'Make another level the default.');
      store.remove('priceLevels', id);
      removePrices(store, ({ levelId }) => levelId === id);
    }),
  ];
}
