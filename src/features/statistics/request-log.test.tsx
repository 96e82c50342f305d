import { expect, test } from 'vitest';

import { click, fill } from '@/testing/actions';
import { passTime } from '@/testing/clock';
import { allowErrors } from '@/testing/errors';
import { rewrite, server } from '@/testing/network';
import { projectPath } from '@/testing/paths';
import { all, button, card, column, link, main, rows, searchBox, textOf } from '@/testing/queries';
import { address, renderRoute } from '@/testing/render-route';

const LOG = '/validation/projects/requests';

const distinct = (header) => [...new Set(column(header).map(textOf))];

test("a project's section leads to its own requests", async () => {
  await renderRoute(projectPath(1));
  await click(link('Open in the request log'));
  expect(address()).toBe(`${LOG}?projectId=1`);
  expect(rows()).toHaveLength(10);
  const { name } = server.sandbox.store.get('projects', 1);
  for (const cell of column('Project')) expect(cell).toContainText(name);
});

test('a refused address of last Tuesday is found, with the reason', async () => {
  await renderRoute(
    `${LOG}?projectId=10&date=2026-07-14..2026-07-14&service=address&validity=invalid`,
  );
  expect(distinct('Validity')).toEqual(['Not valid']);
  for (const cell of column('Time')) expect(cell).toContainText('14. 7. 2026');

  const queried = textOf(all('[title]', column('Query')[0])[0] ?? column('Query')[0]).split(',')[0];
  await fill(searchBox(), queried);
  await passTime(1000);
  for (const cell of column('Query')) expect(cell).toContainText(queried);

  await click(button(/^Preview: /, rows()[0]));
  expect(card('Preview')).toContainText(/Query.*Result.*isValid.*false.*reason/);
});

test('a query that is one text shows as that text', async () => {
  const asText = (each) => ({ ...each, request: { ...each.request, query: 'Lipová 1' } });
  rewrite(/requests-stats.*logs/, (sent) =>
    sent.data ? { ...sent, data: sent.data.map(asText) } : asText(sent),
  );
  await renderRoute(LOG);
  expect(column('Query')[0]).toHaveText(/^Lipová 1/);
  await click(button(/^Preview: /, rows()[0]));
  expect(card('Preview')).toContainText(/^.{0,40}QueryLipová 1Result/);
});

test('it says how far back the server looked', async () => {
  await renderRoute(LOG);
  expect(main()).toContainText('only at requests since 19. 7. 2026');
});

test("a server that cannot filter by project shows nobody else's requests", async () => {
  allowErrors(/404/);
  await renderRoute(`${LOG}?projectId=1`, { scenario: 'documented' });
  expect(main()).toContainText('This server cannot filter the list');
  expect(main()).not.toContainText('Valid');
});
