import { readFileSync } from 'node:fs';

import { defineConfig } from 'orval';
import { z } from 'zod';

// orval cannot read paths split across files, so it gets the bundle.
const input = 'mocks/generated/openapi.json';

const sendWith = (name: string) => ({ mutator: { path: 'src/api/transport.ts', name } });

const assumed = z.object({ operationId: z.string(), 'x-origin': z.literal('assumed') });
const { paths } = z
  .object({ paths: z.record(z.string(), z.record(z.string(), z.unknown())) })
  .parse(JSON.parse(readFileSync(input, 'utf8')));

const assumedOperations = Object.values(paths)
  .flatMap((pathItem) => Object.values(pathItem))
  .flatMap((operation) => assumed.safeParse(operation).data ?? [])
  .map(({ operationId }) => [operationId, sendWith('callAssumed')] as const);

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
        ...sendWith('callApi'),
        tags: {
          statistics: sendWith('callStatistics'),
          translations: sendWith('callTranslations'),
        },
        query: { signal: true },
        operations: {
          ...Object.fromEntries(assumedOperations),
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
