import { plainLists } from '../../mocks/warm-up';
import { runCommand } from '../support/command';

export const serve = (scenario: string) =>
  runCommand(['serve', '--memory', '--port', '0', '--scenario', scenario], process.cwd(), {});

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The sandbox under `large`: its start, and the first two pages of every list that needs no id. */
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
    const timings = [];
    for (const { id, base, path } of plainLists) {
      const read = (offset: number) =>
        timed(async () => {
          const answer = await fetch(`${server.url}${base}${path}?limit=10&offset=${offset}`, {
            headers: { Authorization: `Bearer ${token}` },
          });
          if (!answer.ok) throw new Error(`${id} answered ${answer.status}.`);
          await answer.text();
        });
      timings.push({ id, first: await read(0), later: await read(10) });
    }
    const slowest = (page: 'first' | 'later') =>
      timings
        .toSorted((a, b) => b[page] - a[page])
        .slice(0, 4)
        .map((list) => `${list[page].toFixed(0)} ${list.id}`)
        .join(', ');

    return {
      'large: until the first sign-in (s)': startMs / 1000,
      'large: slowest lists, first page (ms)': slowest('first'),
      'large: slowest lists, second page (ms)': slowest('later'),
    };
  } finally {
    await server.kill();
  }
}
