import { Ajv2020, type ErrorObject, type Options, type ValidateFunction } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { z } from 'zod';

import { mapValues } from '@/lib/objects';

import { components } from './operations';

export type Schema = Record<string, unknown>;

const anySchema = z.record(z.string(), z.unknown());

export function createValidator<Fault>(toFault: (error: ErrorObject) => Fault, options?: Options) {
  // The contract's lint has validated the schemas, and these options halve the time to compile them.
  const quick = { validateSchema: false, inlineRefs: false, code: { optimize: false } };
  const ajv = addFormats(new Ajv2020({ strict: false, allErrors: true, ...quick, ...options }));
  // Registered once, each component is compiled once for all the schemas that refer to it.
  ajv.addSchema({ components: { schemas: components.schemas } }, 'contract');
  const compiled = new Map<string, ValidateFunction>();
  return (schema: Schema, value: unknown) => {
    const key = JSON.stringify(schema).replaceAll('"$ref":"#/', '"$ref":"contract#/');
    const validate = compiled.get(key) ?? ajv.compile(anySchema.parse(JSON.parse(key)));
    compiled.set(key, validate);
    return validate(value) ? [] : (validate.errors ?? []).map(toFault);
  };
}

const keywords = z
  .object({
    $ref: z.string(),
    allOf: z.array(anySchema),
    oneOf: z.array(anySchema),
    anyOf: z.array(anySchema),
    const: z.unknown(),
    type: z.unknown(),
    format: z.string(),
    enum: z.array(z.unknown()),
    examples: z.array(z.unknown()),
    default: z.unknown(),
    minimum: z.number(),
    maximum: z.number(),
    maxLength: z.number(),
    minItems: z.number(),
    maxItems: z.number(),
    properties: z.record(z.string(), anySchema),
    required: z.array(z.string()),
    items: anySchema,
    additionalProperties: z.union([anySchema, z.boolean()]),
    'x-assumed': z.array(z.string()),
    'x-file': z.boolean(),
    'x-aliases': z.record(z.string(), z.string()),
  })
  .partial();

export type Shape = Omit<z.output<typeof keywords>, '$ref' | 'allOf'> & {
  /** The component that the schema refers to, such as `Id`. */
  name?: string;
};

const shapes = new WeakMap<Schema, Shape>();

/** What a schema says, with its `$ref` followed and its `allOf` merged. */
export function shapeOf(schema: Schema): Shape {
  const shape = shapes.get(schema) ?? readShape(schema);
  shapes.set(schema, shape);
  return shape;
}

function readShape(schema: Schema): Shape {
  const { $ref, allOf, ...own } = keywords.parse(schema);
  const name = $ref?.split('/').at(-1);
  if (name) return { name, ...shapeOf(anySchema.parse(components.schemas?.[name])), ...own };
  if (!allOf) return own;

  const parts = [...allOf.map(shapeOf), own];
  return {
    type: 'object',
    properties: Object.fromEntries(parts.flatMap((part) => Object.entries(part.properties ?? {}))),
    required: parts.flatMap((part) => part.required ?? []),
    'x-assumed': parts.flatMap((part) => part['x-assumed'] ?? []),
  };
}

/** A value made of the contract's own examples. It has no `version`, which would be stale. */
export function exampleOf(schema: Schema): unknown {
  const shape = shapeOf(schema);
  if (shape.properties) {
    const { version: _version, ...properties } = shape.properties;
    return mapValues(properties, exampleOf);
  }
  if (shape.items) return shape.examples?.[0] ?? [exampleOf(shape.items)];
  return shape.examples?.[0] ?? shape.enum?.[0] ?? shape.default ?? true;
}
