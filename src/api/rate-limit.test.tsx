import { beforeEach, expect, test } from 'vitest';

import { click, signInWithPassword } from '@/testing/actions';
import { passTime } from '@/testing/clock';
import { watchDownloads } from '@/testing/downloads';
import { allowErrors } from '@/testing/errors';
import { hold, intercept, requestsTo, server } from '@/testing/network';
import { typeNote } from '@/testing/orders';
import { orderPath, ORDERS } from '@/testing/paths';
import { allByText, button, card, dialog, field, main, role, rows } from '@/testing/queries';
import { navigate, renderRoute } from '@/testing/render-route';

const SEEN = /\/seen$/;

beforeEach(() => allowErrors(/status of 429/));

const notices = () => allByText('The server asked for a pause. The work will go on by itself.');
const tooMany = (seconds) =>
  new Response(null, { status: 429, headers: seconds && { 'Retry-After': seconds } });

/** Lets `quota` requests through, then refuses all for two seconds. */
function limit(url, quota) {
  let [left, reopensAt] = [quota, Infinity];
  intercept(url, (request, next) => {
    if (Date.now() >= reopensAt) [left, reopensAt] = [quota, Infinity];
    if (left-- > 0) return next(request);
    reopensAt = Math.min(reopensAt, Date.now() + 2000);
    return tooMany('2');
  });
}

async function markAsUnseen(count) {
  await renderRoute(`${ORDERS}?seen=yes&size=${count}`);
  await click(role('checkbox', 'Select this page'));
  await click(button('Mark as unseen', card('Selection')));
  await click(button(`Mark as unseen (${count})`, dialog()));
}

test('a bulk action waits, says so, and does each row once', async () => {
  limit(SEEN, 10);
  await markAsUnseen(25);
  expect(notices()).toHaveLength(1);
  expect(notices()[0].closest('[aria-hidden]')).toBeNull();
  expect(server.callsTo('setOrderSeen')).toHaveLength(10);
  expect(requestsTo(SEEN).length).toBeLessThanOrEqual(14);

  for (let pauses = 0; pauses < 2; pauses += 1) await passTime(2000);
  expect(role('status', undefined, dialog())).toHaveText('Done: 25.');
  expect(server.callsTo('setOrderSeen')).toHaveLength(25);
  expect(notices()).toHaveLength(0);
});

test.each(['waiting', 'under way'])(
  'after Stop, a write that was %s is not sent again',
  async (state) => {
    intercept(SEEN, () => tooMany('30'));
    const writes = hold(SEEN);
    await markAsUnseen(10);
    if (state === 'waiting') await writes.release();
    await click(button('Stop', dialog()));
    await writes.release();
    expect(role('status', undefined, dialog())).toHaveText('Done: 0. Not done: 10.');
    await passTime(60_000);
    expect(requestsTo(SEEN)).toHaveLength(4);
  },
);

test('a read waits for Retry-After, and holds back the other reads', async () => {
  await renderRoute('/error/404');
  const recover = intercept('/api/orders', () => tooMany('20'));
  await navigate(ORDERS);
  recover();
  const asked = requestsTo(/\/api\//).length;
  await navigate(`${ORDERS}?page=2`);
  await passTime(10_000);
  expect([requestsTo(/\/api\//).length, notices().length]).toEqual([asked, 1]);

  await passTime(10_000);
  expect([rows().length, notices().length]).toEqual([10, 0]);
});

test('an export waits, and saves every row', async () => {
  const total = server.sandbox.store.all('orders').length;
  const files = watchDownloads();
  await renderRoute(ORDERS);
  limit('/api/orders', 1);
  await click(button('Export'));
  await click(role('radio', 'CSV'));
  await click(button('Export', dialog()));
  expect([files.length, notices().length]).toEqual([0, 1]);

  for (let read = 0; read < total; read += 900) await passTime(2000);
  expect((await files[0].text()).trim().split('\r\n')).toHaveLength(total + 1);
});

test.each([
  ['3600', 1],
  ['0', 11],
  [undefined, 7],
])(
  'a limit that lasts fails the write and keeps the input: Retry-After %s',
  async (seconds, tries) => {
    await renderRoute(orderPath({ id: 1 }));
    let refused = 0;
    intercept(/\/api\//, (request, next) =>
      request.method === 'GET' || request.url.includes('/auth/')
        ? next(request)
        : ((refused += 1), tooMany(seconds)),
    );
    await typeNote('Keep me');
    await click(button('Save', field('Invoice note').form));
    for (let wait = 0; wait < 11; wait += 1) await passTime(33_000);

    expect(refused).toBe(tries);
    expect(main()).toContainText('Too many attempts');
    expect(field('Invoice note')).toHaveValue('Keep me');
  },
);

test('sign-in does not wait', async () => {
  await renderRoute('/auth/login', { account: null });
  intercept('/api/auth/login', () => tooMany('2'));
  await signInWithPassword('admin');
  expect(role('alert')).toContainText('Too many attempts');
});
