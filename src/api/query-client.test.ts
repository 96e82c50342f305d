// @vitest-environment happy-dom
import { MutationObserver } from '@tanstack/react-query';
import { expect, onTestFinished, test, vi } from 'vitest';

import {
  getGetInvoiceProfileQueryKey,
  getUpdateInvoiceProfileMutationOptions,
} from './generated/customers';
import { getCancelOrderMutationOptions, getListOrdersQueryKey } from './generated/orders';
import { getGetSalesTilesQueryKey, getGetTrafficTilesQueryKey } from './generated/statistics';
import {
  getListTranslationsQueryKey,
  getUpdateTranslationMutationOptions,
} from './generated/translations';
import { createQueryClient } from './query-client';

const KEYS = {
  orders: getListOrdersQueryKey(),
  sales: getGetSalesTilesQueryKey(),
  traffic: getGetTrafficTilesQueryKey(),
  profile: getGetInvoiceProfileQueryKey(1),
  texts: getListTranslationsQueryKey('cs'),
};

const write = (client, { mutationKey }) =>
  new MutationObserver(client, { mutationKey, mutationFn: async () => undefined }).mutate();

test.each([
  [getCancelOrderMutationOptions(), ['orders', 'sales']],
  [getUpdateInvoiceProfileMutationOptions(), ['orders', 'sales', 'profile']],
  [getUpdateTranslationMutationOptions(), ['orders', 'sales', 'texts']],
])('$mutationKey makes these stale: %j', async (options, stale) => {
  const client = createQueryClient(vi.fn());
  for (const key of Object.values(KEYS)) client.setQueryData(key, {});
  await write(client, options);
  expect(
    Object.keys(KEYS).filter((name) => client.getQueryState(KEYS[name]).isInvalidated),
  ).toEqual(stale);
});

test('a burst of writes invalidates once', async () => {
  const client = createQueryClient(vi.fn());
  const invalidate = vi.spyOn(client, 'invalidateQueries');
  await Promise.all([1, 2, 3].map(() => write(client, getCancelOrderMutationOptions())));
  expect(invalidate).toHaveBeenCalledOnce();
});

test('a stalled write does not hold back the refresh after the others', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const client = createQueryClient(vi.fn());
  client.setQueryData(KEYS.orders, {});
  void new MutationObserver(client, { mutationFn: () => new Promise(vi.fn()) }).mutate();
  await write(client, getCancelOrderMutationOptions());
  await vi.advanceTimersByTimeAsync(500);
  expect(client.getQueryState(KEYS.orders).isInvalidated).toBe(true);
});

test('an invoice profile is fresh for 30 minutes', () => {
  const { staleTime } = createQueryClient(vi.fn()).getDefaultOptions().queries;
  expect(staleTime({ queryKey: KEYS.profile })).toBe(1_800_000);
});
