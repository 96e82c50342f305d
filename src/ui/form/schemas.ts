// Parsers from a field's text to its value. Lengths, bounds and enums come from the contract: see `formSchema`.
import { t } from 'i18next';
import * as z from 'zod';

import { says, type TextKey } from '@/i18n/texts';
import { endOfDay, instantOf, parseDay, parseLocalDateTime, timeExists, today } from '@/lib/dates';
import { isAmbiguous, parseNumber, unambiguous } from '@/lib/numbers';
import { toEmail } from '@/lib/pasted';
import { toPhoneNumber } from '@/lib/phones';

export const textField = z.string().trim();

/** For text that the form requires although the contract does not, or asks for in its own words. */
export const requiredField = (missing: TextKey = 'app.global.field.required') =>
  textField.min(1, says(missing));

/** Lets a field stay empty, which then means "not given". */
export const optionalField = <Value>(field: z.ZodType<Value, string>) =>
  textField.transform((text) => text || undefined).pipe(field.optional());

/** Text that must be there and must parse. Empty is never taken for zero. */
export const parsedField = <Value>(
  parse: (text: string) => Value | undefined,
  malformed: TextKey,
) =>
  requiredField().transform((text, context): Value => {
    const value = parse(text);
    if (value !== undefined) return value;
    context.issues.push({ code: 'custom', input: text, message: t(malformed) });
    return z.NEVER;
  });

export const numberField = z
  .string()
  .refine((text) => !isAmbiguous(text), {
    error: ({ input }) => {
      const [whole, rest] = String(input).trim().split(/[.,]/);
      const decimal = String(Number(`${whole}.${rest}`)).replace('.', ',');
      return t('app.global.field.ambiguous', {
        thousands: `${whole} ${rest}`,
        decimal: unambiguous(decimal),
      });
    },
  })
  .pipe(parsedField(parseNumber, 'app.global.field.not_a_number'));

/** The generated schemas do not tell an integer from any other number. */
export const wholeNumberField = parsedField(
  (text) => parseNumber(text, { isWhole: true }),
  'app.global.field.not_a_number',
).refine(Number.isInteger, says('app.global.field.not_whole'));

export const hundredthsField = numberField.refine(
  (value) => Number(value.toFixed(2)) === value,
  says('app.global.field.too_precise'),
);

export const percentField = z
  .string()
  .transform((text) => text.replace(/%\s*$/, ''))
  .pipe(hundredthsField);

export const amountField = hundredthsField.refine(
  (amount) => amount > 0,
  says('app.global.field.not_positive'),
);

/** Has no input. It carries the version of the last read back to the server. */
export const versionField = z.number().optional();

/** For a select or a picker of records. */
export const idField = (missing?: TextKey) => requiredField(missing).transform(Number);

export const dayField = parsedField(parseDay, 'app.global.field.not_a_date');

/** Today or a later day, sent as its last moment. */
export const lastDayField = dayField
  .refine((day) => day >= today(), says('app.product.cause.before_today'))
  .transform((day) => endOfDay(day).toISOString());

export const dateTimeField = parsedField(parseLocalDateTime, 'app.global.field.not_a_date_time')
  .refine(timeExists, says('app.global.field.skipped_time'))
  .transform((local) => instantOf(local).toISOString());

export const phoneField = parsedField(toPhoneNumber, 'app.product.cause.phone_format');

export const emailField = z.string().overwrite(toEmail);
