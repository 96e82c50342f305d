import { expect, test } from 'vitest';

import { serviceStatus } from './service-status';

const NOW = new Date('2026-07-20T10:00:00Z');
const day = (date) => date && `2026-${date}T10:00:00.000Z`;
const tariffs = (...spans) =>
  spans.map(([from, to], id) => ({ id, validFrom: day(from), validTo: day(to) }));
const statusOf = (project) =>
  serviceStatus(
    { type: 'web', usage: [], projectProducts: tariffs(['07-01', '08-01']), ...project },
    NOW,
  );

test.each([
  ['a running tariff', [['07-01', '08-01']], { state: 'serving', date: day('08-01') }],
  [
    'a tariff that follows on',
    [
      ['08-01', '09-01'],
      ['07-01', '08-01'],
    ],
    { state: 'serving', date: day('09-01') },
  ],
  [
    'a gap before the next one',
    [
      ['07-01', '08-01'],
      ['08-02', '09-01'],
    ],
    { state: 'serving', date: day('08-01') },
  ],
  ['no dates', [[null, null]], { state: 'serving', date: null }],
  ['an end at this very moment', [['07-01', '07-20']], { state: 'expired', date: day('07-20') }],
  [
    'a tariff that was ended before it began',
    [
      ['06-01', '07-01'],
      ['07-19', '07-19'],
    ],
    { state: 'expired', date: day('07-01') },
  ],
  ['only a future tariff', [['08-01', '09-01']], { state: 'no_tariff' }],
  ['no tariffs', [], { state: 'no_tariff' }],
])('%s', (_name, spans, status) => {
  expect(statusOf({ projectProducts: tariffs(...spans) })).toEqual(status);
});

test.each([
  [
    { afterExpiry: 'grace', graceDays: 6 },
    { state: 'grace', date: day('07-21') },
  ],
  [
    { afterExpiry: 'grace', graceDays: 5 },
    { state: 'expired', date: day('07-15') },
  ],
  [
    { afterExpiry: 'stop', graceDays: 30 },
    { state: 'expired', date: day('07-15') },
  ],
  [{ afterExpiry: 'free' }, { state: 'free', date: day('07-15') }],
])('five days after the end, under %o', (expiryPolicy, status) => {
  expect(statusOf({ projectProducts: tariffs(['06-15', '07-15']), expiryPolicy })).toEqual(status);
});

test('without its usage, a web project is not said to be serving', () => {
  expect(statusOf({ usage: undefined })).toEqual({ state: 'has_tariff', date: day('08-01') });
});

test('a spent limit stops a service unless requests over it have a price', () => {
  const usage = [
    { serviceCode: 'email', remaining: 0 },
    { serviceCode: 'phone', remaining: 1 },
  ];
  expect(statusOf({ usage })).toEqual({ state: 'limit_reached', services: ['email'] });
  expect(statusOf({ usage, overlimitPrices: [{ serviceCode: 'email' }] })).toEqual({
    state: 'over_limit',
    services: ['email'],
  });
});

test('an API project goes by its credit, and an archived one by nothing else', () => {
  expect(
    [0.001, 0, undefined].map((credits) => statusOf({ type: 'api', credits, activeKeys: 1 }).state),
  ).toEqual(['serving', 'out_of_credit', 'unknown']);
  expect(statusOf({ type: 'api', credits: 5, archivedAt: day('07-02') }).state).toBe('archived');
});

test('credit serves only through an active key', () => {
  const stateWith = (activeKeys) => statusOf({ type: 'api', credits: 5, activeKeys }).state;
  expect([1, 0, undefined].map(stateWith)).toEqual(['serving', 'no_key', 'has_credit']);
});
