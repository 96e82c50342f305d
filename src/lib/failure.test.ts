import { expect, test } from 'vitest';

import { Failure } from './failure';

const read = (problem) => new Failure('refused', 422, problem);

test('a problem’s title is the message when nothing says more', () => {
  const title = 'The order is locked.';
  expect(read({ title }).reason.message).toBe(title);
  expect(read({ title, detail: 'Eva has it open.' }).reason.message).toBe('Eva has it open.');
  expect(read({ title, errors: [{ detail: 'too long' }] }).reason.message).toBe('too long');
});

test.each([
  ['#/note', 'note'],
  ['/billing/city', 'billing.city'],
  ['#/lines/0/cena%20bez~1s~01', 'lines.0.cena bez/s~1'],
  ['#/100%', '100%'],
  ['#', ''],
])('the pointer %s names the field "%s"', (pointer, field) => {
  expect(read({ errors: [{ pointer, detail: 'is wrong' }] }).fieldErrors).toEqual([
    { field, message: 'is wrong' },
  ]);
});
