import { beforeAll, expect, test } from 'vitest';
import * as z from 'zod';

import { startTranslating } from '@/i18n/setup';

import { describeIssue } from './describe-issue';
import { formSchema } from './form-schema';
import { numberField, optionalField, textField } from './schemas';

const body = z.object({
  name: z.string().min(1).max(5),
  email: z.email(),
  kind: z.enum(['web', 'api']),
  rate: z.number().min(0).max(100).nullish(),
});
const schema = formSchema(body, {
  name: textField,
  email: textField,
  kind: z.string(),
  rate: optionalField(numberField),
});
const valid = { name: 'Alena', email: 'alena@example.test', kind: 'web', rate: '' };
const parse = (change) => schema.safeParse({ ...valid, ...change }, { error: describeIssue });

beforeAll(() => startTranslating('en'));

test('the limits apply to the parsed value, and not to the typed text', () => {
  expect(parse({ name: '  Alena  ', rate: '12,5' }).data).toEqual({ ...valid, rate: 12.5 });
});

test('an empty optional field is not sent', () => {
  expect(parse({}).data).toEqual({ ...valid, rate: undefined });
});

test.each([
  [{ name: ' ' }, 'Fill this in'],
  [{ name: 'Alenka' }, /5 characters/],
  [{ email: 'alena' }, /email/],
  [{ kind: 'db' }, /not valid/],
  [{ rate: '101' }, /0 to 100/],
  [{ rate: '-1' }, /0 to 100/],
  [{ rate: 'many' }, /number/],
])('%j gets one message, on its field', (change, message) => {
  expect(parse(change).error.issues).toMatchObject([
    { path: Object.keys(change), message: expect.stringMatching(message) },
  ]);
});
