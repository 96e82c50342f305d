import { t } from 'i18next';
import * as z from 'zod';

import { describeIssue } from './describe-issue';

/** The number inside an optional or nullable schema, if there is one. */
function numberIn(schema: unknown): z.ZodNumber | undefined {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable)
    return numberIn(schema.unwrap());
  if (schema instanceof z.ZodUnion) return numberIn(schema.options[0]);
  return schema instanceof z.ZodNumber ? schema : undefined;
}

/** A check that a parsed value fits a schema. For a number, its message gives both bounds. */
export function fits(schema: z.core.$ZodType) {
  const { minValue: min, maxValue: max } = numberIn(schema) ?? {};
  const hasRange = Number.isInteger(min) && Number.isFinite(max);

  return ({ value, issues }: z.core.ParsePayload) => {
    const [issue] = z.safeParse(schema, value, { error: describeIssue }).error?.issues ?? [];
    if (!issue) return;
    const message = hasRange ? t('app.global.field.out_of_bounds', { min, max }) : issue.message;
    issues.push({ code: 'custom', input: value, message, continue: true });
  };
}

/** For a limit that is the form's own. */
export const within = (min: number, max: number) => fits(z.number().min(min).max(max));

type Parsers<Shape extends z.ZodRawShape> = {
  [Name in keyof Shape]?: z.ZodType<z.output<Shape[Name]> | undefined>;
};

/**
 * The schema of a form that sends `body`, a generated request schema. Each field's parser turns
 * the typed text into the value to send, which is then checked against the contract.
 */
export function formSchema<Shape extends z.ZodRawShape, Fields extends Record<string, z.ZodType>>(
  body: { shape: Shape },
  fields: Fields & Parsers<Shape> & Record<Exclude<keyof Fields, keyof Shape>, never>,
) {
  const checked = Object.entries(fields).map(([name, field]): [string, z.ZodType] => [
    name,
    field.check(fits(body.shape[name] ?? z.never())),
  ]);
  return z.object<Fields>({ ...fields, ...Object.fromEntries(checked) });
}
