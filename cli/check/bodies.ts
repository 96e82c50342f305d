import { randomBytes } from 'node:crypto';

import type { Operation } from '../../contract/operations';
import { exampleOf, type Schema, shapeOf } from '../../contract/schemas';
import type { Call, Parameters } from './exchange';
import { skipped } from './outcomes';
import { isId } from './parameters';

const ONE_PIXEL_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

/** The example's password is public, and the account may outlive the run. */
const newPassword = () => `Aa7-${randomBytes(18).toString('base64url')}`;

/** The schema's example without its ids, which could belong to real records. */
function safeExampleOf(name: string, schema: Schema): unknown {
  const { format, items, properties, required = [] } = shapeOf(schema);
  if (isId(name, schema)) return undefined;
  if (format === 'password') return newPassword();
  if (format === 'binary') return new File([ONE_PIXEL_PNG], 'image.png', { type: 'image/png' });
  if (items && shapeOf(items).properties) {
    const item = safeExampleOf('', items);
    return item === undefined ? [] : [item];
  }
  if (!properties) return exampleOf(schema);

  const fields = fieldsOf(properties);
  return required.every((key) => key in fields) ? fields : undefined;
}

const fieldsOf = (properties: Record<string, Schema>) =>
  Object.fromEntries(
    Object.entries(properties)
      .map(([name, schema]) => [name, safeExampleOf(name, schema)] as const)
      .filter(([, value]) => value !== undefined),
  );

/** Random suffixes make an update visible, and avoid conflicts with records from earlier runs. */
function freshNames({ name, email }: Parameters) {
  const mark = randomBytes(3).toString('hex');
  return {
    ...(typeof name === 'string' && { name: `${name} ${mark}` }),
    ...(typeof email === 'string' && { email: `${mark}.${email}` }),
  };
}

export function bodyFor(
  { bodySchema, uploadSchema }: Operation,
  given: Parameters,
  isOwnRecord: boolean,
): Call['body'] {
  const schema = bodySchema ?? uploadSchema;
  if (!schema) return undefined;

  const { properties = {}, required = [], 'x-assumed': assumed = [] } = shapeOf(schema);
  // A server may refuse a field that it does not know, and the console would not send it one.
  const examples = fieldsOf(
    Object.fromEntries(
      Object.entries(properties).filter(
        ([name, field]) => !assumed.includes(name) || shapeOf(field).format === 'password',
      ),
    ),
  );
  const body: Parameters = { ...examples, ...(isOwnRecord && freshNames(examples)), ...given };
  const lacking = required.filter((name) => !(name in body));
  if (lacking.length > 0) throw skipped(`The fixtures must give its ${lacking.join(' and ')}.`);
  if (bodySchema) return body;

  const form = new FormData();
  for (const [name, value] of Object.entries(body))
    form.append(name, value instanceof File ? value : String(value));
  return form;
}
