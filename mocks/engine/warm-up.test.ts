import { expect, test } from 'vitest';

import { seedCollections } from '../seed';
import { TEST_NOW } from '../testing';
import { Store } from './store';
import { warmUp } from './warm-up';

test('every list can be read with nobody signed in, and nothing changes', async () => {
  const store = new Store(seedCollections('default', TEST_NOW));
  await warmUp(store, TEST_NOW);
  expect(store.changes).toEqual([]);
});
