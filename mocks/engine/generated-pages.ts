import { z } from 'zod';

import type { Call } from './call';
import { listRows } from './listing';

/** A generated page has only a few rows, so a list is made of several. */
const PAGES = 8;

const pageSchema = z.looseObject({ data: z.array(z.looseObject({})) });

async function makeList(generate: () => Promise<Response>) {
  const pages = await Promise.all(
    Array.from({ length: PAGES }, async () => pageSchema.parse(await (await generate()).json())),
  );
  const rows = pages.flatMap(({ data }) => data).map((row, place) => ({ ...row, id: place + 1 }));
  return { firstPage: pages[0], rows };
}

const lists = new Map<string, ReturnType<typeof makeList>>();

/** Random rows that page, filter and sort as a real list does, since the console checks for that. */
export async function generatedPage(call: Call, generate: () => Promise<Response>) {
  const list = lists.get(call.operationId) ?? makeList(generate);
  lists.set(call.operationId, list);
  const { firstPage, rows } = await list;

  // A filter or sort that names no field uses the row's id.
  const hidden = call.criteria.filter(({ fields }) => fields.length === 0);
  const page = listRows(call, rows, {
    where: ({ id }) =>
      hidden.every(
        ({ kind, choices, value }) =>
          kind !== 'filter' || value === (choices ? choices[id % choices.length] : id),
      ),
    sorts: Object.fromEntries(hidden.map(({ key }) => [key, ({ id }: { id: number }) => id])),
  });
  return Response.json({ ...firstPage, ...page });
}
