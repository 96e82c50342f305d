// Believable values for a schema, made by varying the contract's examples.

import { DAY_MS } from '@/lib/dates';
import { currencyNamed } from '@/lib/money';

import { createValidator, type Schema, type Shape, shapeOf } from '../../../contract/schemas';
import { hashOf } from '../bytes';
import { createFaker } from '../random';

export const ROW_COUNT = 137;

/** Other records' ids stay this low, so that most links lead to a seeded record. */
const HIGHEST_LINKED_ID = 12;
const ITEM_COUNT = 3;
const MOST_DEPTH = 6;
const FALLBACK_TIME = '2026-07-15T08:30:00Z';

/** Where a value is. The same place always gets the same value. */
export interface Place {
  /** The id of the nearest record, or an item's number in its array. */
  id: number;
  /** The names that lead to that record. */
  record: string[];
  field: string;
}

const faker = createFaker('made-up');
const findFaults = createValidator((error) => error);

const seedOf = (...key: unknown[]) => parseInt(hashOf(key.join()).slice(0, 8), 16);

/** From 0 up to 1. Seeding faker for every value would take seconds for a list. */
const luckAt = ({ record, id, field }: Place) => seedOf(...record, id, field) / 2 ** 32;

const between = (min: number, max: number, place: Place) =>
  min + Math.floor(luckAt(place) * (max - min + 1));

function fakerFor(...key: unknown[]) {
  faker.seed(seedOf(...key));
  return faker;
}

/** One person for a record, so that its name and email agree. */
function personOf({ record, id }: Place) {
  const { person, datatype } = fakerFor(record.at(-1), id);
  const sex = datatype.boolean() ? 'female' : 'male';
  return { firstName: person.firstName(sex), lastName: person.lastName(sex) };
}

function makeTime(example: string, place: Place) {
  const { field, id } = place;
  const isEnd = /^(expir|due|end|to$)|(Until|To|EndsAt)$/.test(field);
  // A higher id is a later day, and the last row has the example's own.
  const days = Math.min(id, ROW_COUNT) - ROW_COUNT + (isEnd ? 180 : 0);
  const minutes = between(0, 8 * 60, place);
  return new Date(Date.parse(example) + days * DAY_MS + minutes * 60_000).toISOString();
}

function makeText({ format }: Shape, example: string | undefined, place: Place) {
  const { field, id } = place;
  if (format === 'date-time') return makeTime(example ?? FALLBACK_TIME, place);
  if (format === 'date') return makeTime(example ?? FALLBACK_TIME, place).slice(0, 10);
  // An example's picture does not exist, and the console's own icon does.
  if (/(image|avatar|logo)(Url)?$/i.test(field)) return '/favicon.svg';
  if (format === 'uuid') return fakerFor(field, id).string.uuid();
  if (format === 'uri') return example ?? `https://firma.example/${id}`;
  if (format === 'email' || example?.includes('@'))
    return `${faker.helpers.slugify(Object.values(personOf(place)).join('.'))}@firma.example`.toLowerCase();

  if (/^first_?name$/i.test(field)) return personOf(place).firstName;
  if (/^(surname|last_?name)$/i.test(field)) return personOf(place).lastName;
  if (field === 'city') return fakerFor(field, id).location.city();
  if (field === 'street') return fakerFor(field, id).location.streetAddress();
  if (example === undefined) return `${field} ${id}`;
  if (/(s\.r\.o\.|a\.s\.)$/.test(example)) return `${fakerFor(id).person.lastName('male')} s.r.o.`;
  if (/^\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+(á|ák|ek|ý)$/u.test(example))
    return Object.values(personOf(place)).join(' ');

  // What names a record must differ from row to row: `OBJ-0042` counts up, and `Spring` gets a number.
  if (!/^(name|title|label|code|key)$|(number|symbol)$/i.test(field)) return example;
  const [digits] = /\d+$/.exec(example) ?? [];
  if (!digits) return example + (/^[^a-z]+$|^[^A-Z]+$/.test(example) ? '' : ' ') + String(id);
  return (
    example.slice(0, -digits.length) + String(Number(digits) + id).padStart(digits.length, '0')
  );
}

function makeNumber({ name, minimum = 0, maximum = 100 }: Shape, example: unknown, place: Place) {
  if (place.field === 'id') return place.id;
  if (name === 'Id') return between(1, HIGHEST_LINKED_ID, place);
  if (typeof example !== 'number') return between(minimum, Math.max(minimum, maximum), place);
  if (/^(version|year|status)$|Rate$/.test(place.field)) return example;
  const varied = example * (0.3 + 1.4 * luckAt(place));
  return Number(varied.toFixed(Number.isInteger(example) ? 0 : 2));
}

function makeScalar(schema: Schema, place: Place) {
  const shape = shapeOf(schema);
  const choices = shape.enum ?? shape.examples ?? [shape.const ?? shape.default];
  const example = choices[between(0, choices.length - 1, place)];
  if (shape.enum ?? shape.const) return example;

  const [type] = [shape.type].flat();
  if (type === 'boolean') return luckAt(place) < 0.5;
  if (type !== 'string' && type !== 'integer' && type !== 'number') return example ?? null;
  const value =
    type === 'string'
      ? makeText(shape, typeof example === 'string' ? example : undefined, place)
      : makeNumber(shape, example, place);
  // A varied value may break a bound or a pattern, which the example keeps.
  return value !== example && findFaults(schema, value).length > 0 ? (example ?? value) : value;
}

export function makeRecord(schema: Schema, place: Place) {
  const { properties = {}, required = [] } = shapeOf(schema);
  const record = [...place.record, place.field];
  const fields = Object.entries(properties)
    // A schema may contain itself.
    .filter(([field]) => record.length < MOST_DEPTH || required.includes(field))
    .map(([field, inner]) => [field, makeValue(inner, { ...place, record, field })] as const);
  const made = Object.fromEntries(fields);

  const { currencyCode } = made;
  const sign = currencyNamed(typeof currencyCode === 'string' ? currencyCode : 'CZK');
  return { ...made, ...Object.fromEntries(Object.entries(sign).filter(([key]) => key in made)) };
}

function makeItems({ items = {}, minItems = 0, maxItems = Infinity }: Shape, place: Place) {
  const wanted = place.record.length < MOST_DEPTH ? ITEM_COUNT : 0;
  const length = Math.min(Math.max(wanted, minItems), maxItems);
  const made = Array.from({ length }, (_, index) =>
    makeValue(items, { ...place, id: (place.id - 1) * length + index + 1 }),
  );
  const distinct = [...new Set(made)];
  return distinct.length < minItems ? made : distinct;
}

export function makeValue(schema: Schema, place: Place): unknown {
  const shape = shapeOf(schema);
  const [variant] = shape.oneOf ?? shape.anyOf ?? [];
  if (variant) return makeValue(variant, place);
  if (shape.properties) return makeRecord(schema, place);
  if (shape.items) return shape.examples?.[0] ?? makeItems(shape, place);
  if ([shape.type].flat().includes('object')) return shape.examples?.[0] ?? {};
  return makeScalar(schema, place);
}
