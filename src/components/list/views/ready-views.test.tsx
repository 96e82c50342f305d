import { expect, test } from 'vitest';

import { server } from '@/testing/network';
import { all, allByRole, textOf } from '@/testing/queries';
import { navigate, renderRoute } from '@/testing/render-route';

test('the seed has a row in every ready view of every list', { timeout: 120_000 }, async () => {
  await renderRoute('/dashboard');
  const admin = (await (await server.signIn()).send('POST', '/api/auth/verify')).body;
  const { menuFor } = await import('@/session/menu');
  const tabs = [];
  for (const { to } of menuFor(admin).flatMap(({ entries }) => entries)) {
    await navigate(to);
    for (const strip of allByRole('navigation', 'Views'))
      tabs.push(...all('a', strip).map((tab) => `${to}: ${textOf(tab)}`));
  }
  expect(tabs.length).toBeGreaterThan(80);
  expect(tabs.filter((tab) => !/ [1-9][\d ]*$/.test(tab))).toEqual([]);
});
