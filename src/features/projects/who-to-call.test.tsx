import { expect, test } from 'vitest';

import { click } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { PROJECTS } from '@/testing/paths';
import { allByRole, column, link, main, rows, textOf, views } from '@/testing/queries';
import { renderRoute } from '@/testing/render-route';

const view = (name) => link(new RegExp(`^${name} \\d`), views());
const countOf = (name) => Number(/\d+$/.exec(textOf(view(name)))[0]);

test.each([
  ['Running out of credit', /Lasts (\d+) day/, (days) => days <= 14],
  ['Usage falling', /Requests −(\d+) %/, (fall) => fall >= 30],
  ['Outgrowing the plan', /(\d[\d ]*) % in 30 days/, (share) => share >= 90],
])('each row of "%s" shows its figure and a next step', async (name, figure, isConcern) => {
  await renderRoute(PROJECTS);
  await click(view(name));
  expect(rows().length).toBeGreaterThan(0);
  for (const each of rows()) {
    expect(Number(figure.exec(textOf(each))[1].replace(' ', ''))).toSatisfy(isConcern);
    expect(allByRole('button', /^(Sell|Contact): /, each)).not.toEqual([]);
  }
});

test('a stopped project is not active, and its row offers the fix', async () => {
  await renderRoute(PROJECTS);
  expect(countOf('Active') + countOf('Stopped') + countOf('Archived')).toBe(countOf('All'));

  await click(view('Stopped'));
  for (const state of column('State'))
    expect(state).toHaveText(/^(Expired|No tariff|Out of credit|Limit reached|No active key)/);
  expect(
    allByRole('button', /^(Assign a|Grant credits|Prolong demo)/, main()).length,
  ).toBeGreaterThan(7);
});

test('a server without the figures has no such views, and names them', async () => {
  allowErrors(/404/);
  await renderRoute(PROJECTS, { scenario: 'documented' });
  expect(allByRole('link', /^(Usage falling|Running out|Outgrowing)/)).toEqual([]);
  expect(main()).toContainText(/Running out of credit, Usage falling, Outgrowing the plan/);
});
