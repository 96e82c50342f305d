import { expect } from 'vitest';

import { test } from '../../test-fixtures';
import { makeValue, ROW_COUNT } from './values';

const place = (id) => ({ id, record: [], field: 'coupons' });
const record = (properties) => ({ type: 'object', properties });

test('a list has many rows, and each agrees with its own page', async ({ server, admin }) => {
  await server.sandbox.switchScenario('generated');
  const read = async (path) => (await admin.send('GET', `/api/${path}`)).body;
  const { data, pagination } = await read('orders?limit=1000');
  expect(pagination.totalCount).toBe(ROW_COUNT);
  expect(new Set(data.map(({ number }) => number)).size).toBe(ROW_COUNT);
  expect(await read(`orders/${data[5].id}`)).toEqual(data[5]);
});

test('values follow the examples and formats, and are the same each time', () => {
  const schema = record({
    id: { type: 'integer' },
    code: { type: 'string', examples: ['SPRING'] },
    number: { type: 'string', examples: ['K-0040'] },
    note: { type: 'string', examples: ['For the spring fair'] },
    email: { type: 'string', format: 'email' },
    amount: { type: 'number', examples: [100.5] },
    day: { type: 'string', format: 'date', examples: ['2026-07-15'] },
    currencyCode: { enum: ['EUR'] },
    currencySign: { type: 'string', examples: ['Kč'] },
  });
  const made = makeValue(schema, place(7));
  expect(made).toEqual({
    id: 7,
    code: 'SPRING7',
    number: 'K-0047',
    note: 'For the spring fair',
    email: expect.stringMatching(/^\S+@firma\.example$/),
    amount: expect.toSatisfy((amount) => amount >= 30 && amount <= 171),
    day: '2026-03-07',
    currencyCode: 'EUR',
    currencySign: '€',
  });
  expect(makeValue(schema, place(8)).amount).not.toBe(made.amount);
  expect(makeValue(schema, place(7))).toEqual(made);
});

test('a value keeps its bounds and its pattern', () => {
  const schema = record({
    code: { type: 'string', pattern: '^[A-Z]+$', examples: ['SPRING'] },
    percent: { type: 'integer', maximum: 100, examples: [95] },
  });
  for (let id = 1; id <= 20; id += 1) {
    const { code, percent } = makeValue(schema, place(id));
    expect([code, percent <= 100]).toEqual(['SPRING', true]);
  }
});

test('a schema that contains itself ends', () => {
  const schema = record({ name: { type: 'string', examples: ['Web'] } });
  Object.assign(schema.properties, { parent: schema, children: { type: 'array', items: schema } });
  expect(makeValue(schema, place(1)).parent.name).toBe('Web 1');
});
