import { t } from 'i18next';
import * as z from 'zod/mini';

import { says, type TextKey } from '@/i18n/texts';
import { instantOf, parseDay, parseLocalDateTime, today } from '@/lib/dates';
import { parseNumber } from '@/lib/numbers';
import { isKeyOf } from '@/lib/objects';
import { SHORTEST_PASSWORD } from '@/lib/passwords';
import { toPhoneNumber } from '@/lib/phones';

export const requiredField = (missing: TextKey = 'app.global.field.required') =>
  z.string().check(z.trim(), z.minLength(1, says(missing)));

/** Text that must be there and must parse. Empty is never taken for zero. */
const parsedField = <Value>(parse: (text: string) => Value | undefined, malformed: TextKey) =>
  z.pipe(
    requiredField(),
    z.transform((text, context): Value => {
      const value = parse(text);
      if (value !== undefined) return value;
      context.issues.push({ code: 'custom', input: text, message: t(malformed) });
      return z.NEVER;
    }),
  );

export const numberField = parsedField(parseNumber, 'app.global.field.not_a_number');

/** It goes by the text: `1,200` from an English spreadsheet must not pass for 1.20. */
export const hundredthsField = z.pipe(
  z
    .string()
    .check(z.refine((text) => !/[.,]\d{3,}\s*$/.test(text), says('app.global.field.too_precise'))),
  numberField,
);

export const amountField = hundredthsField.check(
  z.refine((amount) => amount > 0, says('app.global.field.not_positive')),
);

export const within = (min: number, max: number) =>
  z.refine<number>((value) => value >= min && value <= max, {
    error: () => t('app.global.field.out_of_bounds', { min, max }),
  });

/** Goes with a select of these options. */
export const choiceField = <Value extends string>(options: Record<Value, unknown>) =>
  parsedField((text) => (isKeyOf(options, text) ? text : undefined), 'app.global.field.invalid');

export const dayField = parsedField(parseDay, 'app.global.field.not_a_date');

export const comingDayField = dayField.check(
  z.refine((day) => day >= today(), says('app.product.cause.before_today')),
);

export const dateTimeField = z.pipe(
  parsedField(parseLocalDateTime, 'app.global.field.not_a_date_time'),
  z.transform(instantOf),
);

/** Lets a field stay empty, which then means "not given". */
export const optionalField = <Value>(field: z.ZodMiniType<Value, string>) =>
  z.pipe(
    z.pipe(
      z.string(),
      z.transform((text): string | undefined => text.trim() || undefined),
    ),
    z.optional(field),
  );

export const emailField = z.pipe(requiredField(), z.email(says('app.global.field.not_an_email')));

export const LONGEST_REASON = 200;

/** Why staff did something, for whoever reads the history. */
export const reasonField = requiredField().check(z.maxLength(LONGEST_REASON));

export const wholeNumberField = (min: number, max: number) =>
  numberField.check(
    z.refine((value) => Number.isInteger(value) && value >= min && value <= max, {
      error: () => t('app.global.field.not_in_range', { min, max }),
    }),
  );

export const phoneField = parsedField(toPhoneNumber, 'app.product.cause.phone_format');

export const newPasswordField = z.string().check(
  z.minLength(SHORTEST_PASSWORD, {
    error: () => t('app.global.password.too_short', { length: SHORTEST_PASSWORD }),
  }),
);
