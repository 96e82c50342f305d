import { readFileSync } from 'node:fs';

import { defineConfig } from 'orval';
import { z } from 'zod';

// orval cannot read paths split across files, so it gets the bundle.
const input = 'mocks/generated/openapi.json';

const paged = z.object({
  operationId: z.string(),
  parameters: z
    .array(z.object({ $ref: z.string().optional() }))
    .refine((parameters) => parameters.some(({ $ref }) => $ref?.endsWith('/Offset'))),
});
const { paths } = z
  .object({ paths: z.record(z.string(), z.record(z.string(), z.unknown())) })
  .parse(JSON.parse(readFileSync(input, 'utf8')));

// Lists have a mutator of their own, which keeps its code out of the sign-in page.
const callList = { mutator: { path: 'src/api/lists/call-list.ts', name: 'callList' } };
const lists = Object.values(paths)
  .flatMap((pathItem) => Object.values(pathItem))
  .flatMap((operation) => paged.safeParse(operation).data ?? [])
  .map(({ operationId }) => [operationId, callList] as const);

export default defineConfig({
  hooks: {
    input,
    output: {
      target: 'src/api/generated',
      schemas: 'src/api/generated/model',
      mode: 'tags',
      client: 'react-query',
      // Only this mode hands the mutator its query as an object. axios itself is never imported.
      httpClient: 'axios',
      urlEncodeParameters: true,
      override: {
        mutator: { path: 'src/api/transport.ts', name: 'callApi' },
        query: { signal: true },
        operations: {
          ...Object.fromEntries(lists),
          getCurrentUser: { query: { useQuery: true, useMutation: false } },
        },
      },
    },
  },
  schemas: {
    input,
    output: {
      target: 'src/api/generated/zod',
      mode: 'tags',
      client: 'zod',
      override: { zod: { dateTimeOptions: { offset: true } } },
    },
  },
  handlers: {
    input,
    output: {
      target: 'mocks/generated',
      schemas: 'src/api/generated/model',
      mode: 'tags-split',
      client: 'fetch',
      mock: { type: 'msw', delay: false, baseUrl: 'http://sandbox', indexMockFiles: true },
      // orval's own expression for a date does not pass `noUncheckedIndexedAccess`.
      override: { mock: { format: { date: () => new Date().toISOString().slice(0, 10) } } },
    },
  },
});
