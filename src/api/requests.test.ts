import { afterEach, beforeEach, expect, test, vi } from 'vitest';

import { fetcherFor } from './requests';

let clock;

// Safari 17.0: no `AbortSignal.any`, and every abort is an AbortError, whatever its reason.
beforeEach(() => {
  clock = new AbortController();
  vi.stubGlobal('AbortSignal', { timeout: () => clock.signal });
  vi.stubGlobal(
    'fetch',
    vi.fn(
      (_url, { signal }) =>
        new Promise((_resolve, reject) =>
          signal.addEventListener('abort', () => reject(new DOMException('', 'AbortError'))),
        ),
    ),
  );
});
afterEach(() => vi.unstubAllGlobals());

test.each([undefined, new AbortController().signal])(
  'a timeout that WebKit reports as an abort is a timeout',
  async (signal) => {
    const answer = fetcherFor('/api/orders', { signal })('token');
    clock.abort();
    await expect(answer).rejects.toMatchObject({ kind: 'timeout' });
  },
);

test('cancelling a query aborts its request', async () => {
  const query = new AbortController();
  const answer = fetcherFor('/api/orders', { signal: query.signal })('token');
  const { signal } = fetch.mock.calls[0][1];
  expect(signal.aborted).toBe(false);
  query.abort();
  expect(signal.aborted).toBe(true);
  await expect(answer).rejects.toThrow();
});
