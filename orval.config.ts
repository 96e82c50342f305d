import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import type { Options } from 'orval';
import { z } from 'zod';

const paged = z.object({
  operationId: z.string(),
  parameters: z
    .array(z.object({ $ref: z.string().optional() }))
    .refine((parameters) => parameters.some(({ $ref }) => $ref?.endsWith('/Offset'))),
});

const bundleSchema = z.looseObject({
  paths: z.record(z.string(), z.record(z.string(), z.unknown())),
});

/** Lists have a mutator of their own, which keeps its code out of the sign-in page. */
export const MUTATORS = {
  callApi: 'src/api/transport.ts',
  callList: 'src/api/lists/call-list.ts',
};

/** Reads the bundle below `root` and writes there, for these tags or else for all. */
export default function projects(root = '.', tags?: string[]): Record<string, Options> {
  // orval cannot read paths split across files, so it gets the bundle.
  const file = join(root, 'mocks/generated/openapi.json');
  const bundle = bundleSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  // Given a file, orval would validate it once for each project. Redocly has done that.
  const input = { target: bundle, filters: { tags } };
  const lists = Object.values(bundle.paths)
    .flatMap((pathItem) => Object.values(pathItem))
    .flatMap((operation) => paged.safeParse(operation).data?.operationId ?? []);
  const client = join(root, 'src/api/generated');
  const mutator = (name: keyof typeof MUTATORS) => ({ name, path: join(root, MUTATORS[name]) });
  const callList = { mutator: mutator('callList') };

  return {
    hooks: {
      input,
      output: {
        target: client,
        schemas: join(client, 'model'),
        mode: 'tags',
        client: 'react-query',
        // Only this mode hands the mutator its query as an object. axios itself is never imported.
        httpClient: 'axios',
        urlEncodeParameters: true,
        override: {
          mutator: mutator('callApi'),
          query: { signal: true },
          operations: {
            ...Object.fromEntries(lists.map((id) => [id, callList])),
            getCurrentUser: { query: { useQuery: true, useMutation: false } },
          },
        },
      },
    },
    schemas: {
      input,
      output: {
        target: join(client, 'zod'),
        mode: 'tags',
        client: 'zod',
        override: { zod: { dateTimeOptions: { offset: true } } },
      },
    },
    handlers: {
      input,
      output: {
        target: join(root, 'mocks/generated'),
        schemas: join(client, 'model'),
        mode: 'tags-split',
        client: 'fetch',
        mock: { type: 'msw', delay: false, baseUrl: 'http://sandbox' },
        // orval's own expression for a date does not pass `noUncheckedIndexedAccess`.
        override: { mock: { format: { date: () => new Date().toISOString().slice(0, 10) } } },
      },
    },
  };
}
