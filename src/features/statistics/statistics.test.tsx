import { expect, test, vi } from 'vitest';

import { blur, choose, click, expectSettled, fill } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { hold, rewrite, server } from '@/testing/network';
import {
  all,
  allByRole,
  allByText,
  button,
  byLabel,
  card,
  detail,
  field,
  role,
  rows,
} from '@/testing/queries';
import { address, reload, renderRoute } from '@/testing/render-route';

const lastQuery = (operation) =>
  Object.fromEntries(server.callsTo(operation).at(-1).url.searchParams);

test('each block loads and fails alone', async () => {
  allowErrors(/503/);
  const recover = server.switch('getSalesTiles', 503);
  hold(/graph\/hourly/);
  await renderRoute('/dashboard');

  expect(role('alert', undefined, card('Orders'))).toContainText('error 503');
  expect(role('status', 'Loading…', card('Usage by hour'))).toBeVisible();
  expect(detail('Today', card('Requests'))).toHaveText(/\d/);
  expect(rows(card('Usage by day'))).toHaveLength(30);

  recover();
  await click(button('Retry', card('Orders')));
  expect(detail('Today', card('Income without VAT'))).toContainText('Kč');
});

test('a day picked in Los Angeles is the day that is sent and shown', async () => {
  await renderRoute('/dashboard');
  const hourly = () => card('Usage by hour');
  await click(button('Open the calendar', hourly()));
  expect(button(/21 July 2026/)).toBeBlocked();
  await click(button(/15 July 2026/));

  expect(field('Day', hourly())).toHaveValue('15. 7. 2026');
  expect(lastQuery('getHourlyUsage')).toEqual({ date: '2026-07-15' });
  await reload();
  expect(field('Day', hourly())).toHaveValue('15. 7. 2026');
});

test('a range over the change of the clocks has three whole days', async () => {
  await renderRoute('/dashboard');
  await fill(field('From'), '28.3.2026');
  expect(address()).toMatch(/from=2026-03-28/);
  await fill(field('To'), '2026-03-30');

  expect(all('tbody th', card('Usage by day'))).toHaveText([
    '28. 3. 2026',
    '29. 3. 2026',
    '30. 3. 2026',
  ]);
  expect(lastQuery('getUsageChart')).toEqual({
    from: '2026-03-27T23:00:00+00:00',
    to: '2026-03-30T21:59:59+00:00',
    interval: '1d',
  });
});

test('a month back from 31 March starts on 28 February', async () => {
  vi.setSystemTime('2026-03-31T10:00:00Z');
  await renderRoute('/dashboard');
  await choose(byLabel('Period'), 'Past month');
  expect(field('From')).toHaveValue('28. 2. 2026');
  expect(field('To')).toHaveValue('31. 3. 2026');
});

test('a range cannot be in the future or malformed', async () => {
  await renderRoute('/dashboard?from=nonsense&to=2099-01-01');
  const { length } = server.callsTo('getUsageChart');
  const mistakes = [
    ['To', '21. 7. 2026', 'Not after 20. 7. 2026'],
    ['From', '22. 7. 2026', 'Not after 20. 7. 2026'],
    ['From', '31. 2. 2026', 'Enter a date, such as 15. 7. 2026'],
  ];
  for (const [name, text, message] of mistakes) {
    await fill(field(name), text);
    await blur(field(name));
    expect(field(name)).toHaveAccessibleDescription(message);
    expect(field(name)).toHaveValue(text);
  }
  expect(server.callsTo('getUsageChart')).toHaveLength(length);
});

test('Czech nouns agree with their numbers', async () => {
  document.cookie = 'language=cs; path=/';
  for (const [count, text] of [
    [1, '1 kredit'],
    [2, '2 kredity'],
    [5, '5 kreditů'],
    [1.5, '1,5 kreditu'],
  ]) {
    rewrite(/graph\/hourly/, () => ({ hours: [0], requests: [3], credits: [count] }));
    await renderRoute('/dashboard');
    expect(role('img', `Celkem 3 požadavky a ${text}`)).toBeVisible();
  }
});

test('an empty map sent as a list or as null is an empty state or a dash', async () => {
  for (const nothing of [[], null]) {
    rewrite(/requests-stats/, () => nothing);
    await renderRoute('/dashboard');
    expectSettled();
    expect(allByText('No data for this period')).toHaveLength(2);
    expect(allByText('No project had any traffic')).toHaveLength(2);
    expect(detail('Today', card('Requests'))).toHaveText('–');
    expect(allByRole('alert')).toHaveLength(0);
  }
});

test('a range moves forward by typing its start first', async () => {
  await renderRoute('/dashboard?from=2026-06-01&to=2026-06-10');
  await fill(field('From'), '1. 7. 2026');
  expect(field('From')).toHaveAccessibleDescription('The start cannot be after the end');
  await fill(field('To'), '15. 7. 2026');
  expect(address()).toBe('/dashboard?from=2026-07-01&to=2026-07-15');
});
