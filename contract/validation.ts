import type { ErrorObject } from 'ajv';

import type { FieldError } from '@/api/generated/model';
import { mapValues } from '@/lib/objects';

import type { Operation } from './operations';
import { invalid, notFound, Refusal } from './refusal';
import { createValidator, type Schema } from './schemas';

const checkJson = createValidator(toFieldError);
/** URL values are strings, so this validator also coerces them and fills in defaults, in place. */
const checkUrlValues = createValidator(toFieldError, { coerceTypes: 'array', useDefaults: true });

function toFieldError({ instancePath, params, keyword, message }: ErrorObject): FieldError {
  const path = instancePath.split('/').slice(1);
  if (keyword === 'required') path.push(String(params.missingProperty));
  return { field: path.join('.'), code: keyword, message: message ?? keyword };
}

function parametersSchema(operation: Operation, place: 'path' | 'query'): Schema {
  const parameters = operation.parameters.filter((parameter) => parameter.in === place);
  return {
    type: 'object',
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
  };
}

/** Takes filters in both styles, `filter[key]` and `filter_key`. */
function readQuery(searchParams: URLSearchParams) {
  const query = new Map<string, unknown>();
  const filter = new Map<string, unknown>();
  for (const name of searchParams.keys()) {
    const values = searchParams.getAll(name);
    const value = values.length === 1 ? values[0] : values;
    const filterKey = /^filter[[_](\w+)\]?$/.exec(name)?.[1];
    if (filterKey) filter.set(filterKey, value);
    else query.set(name, value);
  }
  if (filter.size > 0) query.set('filter', Object.fromEntries(filter));
  return Object.fromEntries(query);
}

async function readJson(request: Request): Promise<unknown> {
  try {
    return await request.json();
  } catch {
    throw new Refusal(400, { detail: 'The body is not JSON.' });
  }
}

async function readUpload(request: Request) {
  try {
    return Object.fromEntries(await request.formData());
  } catch {
    throw new Refusal(400, { detail: 'The body is not a multipart form.' });
  }
}

/** Reads a request's parts, and refuses it unless they fit the contract. */
export async function readInput(operation: Operation, request: Request) {
  const url = new URL(request.url);
  const path: Record<string, unknown> = { ...operation.pattern.exec(url.pathname)?.groups };
  if (checkUrlValues(parametersSchema(operation, 'path'), path).length > 0) throw notFound();

  const query = readQuery(url.searchParams);
  const upload = operation.uploadSchema && (await readUpload(request));
  const body = upload ?? (operation.bodySchema && (await readJson(request)));
  const errors = [
    ...checkUrlValues(parametersSchema(operation, 'query'), query),
    ...(operation.bodySchema ? checkJson(operation.bodySchema, body) : []),
    // JSON Schema describes a file as a string, so validate its name.
    ...(operation.uploadSchema && upload
      ? checkJson(
          operation.uploadSchema,
          mapValues(upload, (part) => (part instanceof File ? part.name : part)),
        )
      : []),
  ];
  if (errors.length > 0) throw invalid(...errors);
  return { path, query, body };
}

export type Input = Awaited<ReturnType<typeof readInput>>;
