import { z } from 'zod';

import { sameOriginConfig } from '@/lib/config';
import { isRecord } from '@/lib/objects';

import { bundle } from './generated/bundle';

const anyObject = z.record(z.string(), z.unknown());
const contract = z
  .object({ paths: z.record(z.string(), anyObject), components: z.record(z.string(), anyObject) })
  .parse(bundle);

export const { components } = contract;

/** Follows a `$ref` into the bundle's components before parsing. */
const resolved = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((node) => {
    if (!isRecord(node) || typeof node.$ref !== 'string') return node;
    const [, , kind = '', name = ''] = node.$ref.split('/');
    return components[kind]?.[name];
  }, schema);

const content = z.record(z.string(), z.object({ schema: anyObject }));
const parameters = z
  .array(
    resolved(
      z.object({
        name: z.string(),
        in: z.string(),
        required: z.boolean().default(false),
        schema: anyObject,
      }),
    ),
  )
  .default([]);

const links = z.record(
  z.string(),
  z.object({
    operationId: z.string(),
    parameters: z.record(z.string(), z.string()),
    'x-where': anyObject.default({}),
  }),
);

const fields = z.array(z.string());
const listing = z.strictObject({
  search: fields.default([]),
  sort: z.record(z.string(), fields).default({}),
  filter: z.record(z.string(), z.record(z.string(), z.string())).default({}),
});

const operationSchema = z.object({
  operationId: z.string(),
  summary: z.string(),
  tags: z.tuple([z.string()]),
  'x-origin': z.enum(['documented', 'assumed']),
  'x-capability': z.array(z.string()),
  'x-assumed': z.array(z.string()).default([]),
  'x-listing': listing.prefault({}),
  security: z.array(anyObject).optional(),
  parameters,
  requestBody: z.object({ content }).optional(),
  responses: z.record(
    z.string(),
    resolved(z.object({ content: content.optional(), links: links.default({}) })),
  ),
});

function baseOf(area: string) {
  const config = sameOriginConfig;
  if (area === 'statistics') return `${config.statisticsUrl}/${config.area}`;
  return area === 'translations' ? config.translationsUrl : config.apiUrl;
}

export const withArea = (capability: string) => capability.replace('{area}', sameOriginConfig.area);

function readOperation(path: string, method: string, pathItem: Record<string, unknown>) {
  const operation = operationSchema.parse(pathItem[method]);
  const [area] = operation.tags;
  const base = baseOf(area);
  return {
    id: operation.operationId,
    summary: operation.summary,
    area,
    method: method.toUpperCase(),
    base,
    path,
    pattern: new RegExp(`^${base}${path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
    origin: operation['x-origin'],
    /** The parameters that the provider is not known to take, and `path` if that is a guess. */
    assumed: operation['x-assumed'],
    listing: operation['x-listing'],
    isPaged: operation.parameters.some(({ name }) => name === 'offset'),
    takesKey: operation.parameters.some(({ name }) => name === 'Idempotency-Key'),
    needsAccessToken: operation.security === undefined,
    capabilities: operation['x-capability'].map(withArea),
    isWrite: method !== 'get' && !operation.operationId.startsWith('get'),
    parameters: [...parameters.parse(pathItem.parameters), ...operation.parameters],
    bodySchema: operation.requestBody?.content['application/json']?.schema,
    uploadSchema: operation.requestBody?.content['multipart/form-data']?.schema,
    responses: operation.responses,
    success: Number(Object.keys(operation.responses)[0]),
  };
}

export type Operation = ReturnType<typeof readOperation>;

const countPathParameters = ({ path }: Operation) => path.split('{').length;

/** Fixed paths come first, so that `/products/images` is not taken for `/products/{id}`. */
export const operations = Object.entries(contract.paths)
  .flatMap(([path, pathItem]) =>
    ['get', 'post', 'put', 'patch', 'delete']
      .filter((method) => method in pathItem)
      .map((method) => readOperation(path, method, pathItem)),
  )
  .sort((a, b) => countPathParameters(a) - countPathParameters(b));

export const findOperation = (method: string, pathname: string) =>
  operations.find((operation) => operation.method === method && operation.pattern.test(pathname));

export function getOperation(id: string) {
  const operation = operations.find((candidate) => candidate.id === id);
  if (!operation) throw new Error(`The contract has no operation "${id}".`);
  return operation;
}
