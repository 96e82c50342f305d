import { operations } from '../../contract/operations';
import { shapeOf } from '../../contract/schemas';
import { LISTINGS } from '../../src/api/generated/listing-table';
import { runCommand } from '../support/command';

/** The API's lists that need neither an id nor any other parameter. */
const plainLists = operations.filter(
  ({ base, path, isPaged, parameters }) =>
    base === '/api' &&
    !path.includes('{') &&
    isPaged &&
    !parameters.some(({ required }) => required),
);

export const serve = (scenario: string) =>
  runCommand(['serve', '--memory', '--port', '0', '--scenario', scenario], process.cwd(), {});

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const slowest = (timings: { name: string; ms: number }[]) =>
  timings
    .toSorted((a, b) => b.ms - a.ms)
    .slice(0, 4)
    .map(({ name, ms }) => `${ms.toFixed(0)} ${name}`)
    .join(', ');

/** The sandbox under `large`: its start, and every list that needs no id, searched, filtered and sorted. */
export async function measureLarge() {
  let server, token;
  const startMs = await timed(async () => {
    server = await serve('large');
    const answer = await fetch(`${server.url}/api/auth/login`, {
      method: 'POST',
      body: JSON.stringify({ email: 'admin@example.test', password: 'sandbox' }),
    });
    token = (await answer.json()).accessToken;
  });

  try {
    const [first, sorted, filtered, searched] = [[], [], [], []];
    for (const { id, base, path, parameters } of plainLists) {
      const read = (query: string) =>
        timed(async () => {
          const answer = await fetch(`${server.url}${base}${path}?limit=10&${query}`, {
            headers: { Authorization: `Bearer ${token}` },
          });
          if (!answer.ok) throw new Error(`${id} answered ${answer.status}.`);
          await answer.text();
        });
      first.push({ name: id, ms: await read('offset=0') });
      searched.push({ name: id, ms: await read('search=novak') });
      for (const [key, rule] of Object.entries(LISTINGS[id].filter)) {
        const name = rule.isParameter ? key : `filter[${key}]`;
        const query = new URLSearchParams({ [name]: rule.choices?.[0] ?? rule.absentValue });
        filtered.push({ name: `${id} ${key}`, ms: await read(query.toString()) });
      }

      const sort = parameters.find(({ name }) => name === 'sort');
      for (const key of (sort && shapeOf(sort.schema).enum) ?? []) {
        for (const order of ['asc', 'desc'])
          sorted.push({
            name: `${id} ${key} ${order}`,
            ms: await read(`sort=${key}&order=${order}`),
          });
      }
    }

    return {
      'large: until the first sign-in (s)': startMs / 1000,
      'large: slowest lists, first page (ms)': slowest(first),
      'large: slowest lists, searched (ms)': slowest(searched),
      'large: slowest lists, filtered (ms)': slowest(filtered),
      'large: slowest lists, sorted (ms)': slowest(sorted),
    };
  } finally {
    await server.kill();
  }
}
