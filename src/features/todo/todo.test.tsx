import { expect, test } from 'vitest';

import { click } from '@/testing/actions';
import { all, allByRole, role, textOf, views } from '@/testing/queries';
import { goBack, renderRoute } from '@/testing/render-route';
const todos = () => allByRole('link', undefined, role('navigation', 'To do'));

test("each to-do count is its view's total", async () => {
  await renderRoute('/dashboard');
  for (const [index, view] of [
    'Unseen',
    'Overdue',
    'Waiting',
    'Demos ending',
    'Over limit',
  ].entries()) {
    expect(todos()[index]).toHaveText(/^[1-9]/);
    const count = parseInt(textOf(todos()[index]));
    await click(todos()[index]);
    expect(all('[aria-current]', views())).toHaveText(`${view} ${count}`);
    await goBack();
  }
});

test('for support, the to-do strip has only projects and notes', async () => {
  await renderRoute('/dashboard', { account: 'support' });
  expect(allByRole('link', undefined, role('navigation', 'To do'))).toHaveText([
    /Demos ending/,
    /Projects over limit/,
    /Notes due/,
  ]);
});
