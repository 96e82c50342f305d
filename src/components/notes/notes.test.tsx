import { expect, test } from 'vitest';

import { click, confirm, fill } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { server } from '@/testing/network';
import { customerPath, orderPath, projectPath } from '@/testing/paths';
import {
  allByRole,
  allByText,
  button,
  card,
  dialog,
  field,
  link,
  main,
  role,
  row,
  rows,
} from '@/testing/queries';
import { expectLasting, navigate, renderRoute } from '@/testing/render-route';

const notes = () => card('Staff notes');

async function addNote(text) {
  await click(button('Add note'));
  await fill(field('New note'), text);
  await click(button('Save', card('Staff notes')));
}

test.each([customerPath(2), orderPath({ id: 2 }), projectPath(2)])(
  'a note on %s is pinned above the record, and can be deleted',
  async (path) => {
    await renderRoute(path);
    await addNote('<b>Ask</b> before cancelling');
    expect(allByText('Pinned note')).toEqual([]);

    await click(button(/^Pin: /, notes()));
    await expectLasting(() =>
      expect(main()).toContainText(/Pinned note · Alena Králová.{0,25}<b>Ask<\/b> before/),
    );
    await confirm('Delete', notes());
    expect(main()).not.toContainText('before cancelling');
  },
);

test('the question before a payment repeats the pinned note', async () => {
  const { orderId, text } = server.sandbox.store.all('notes').find(({ isPinned }) => isPinned);
  await renderRoute(orderPath({ id: orderId }));
  await click(button('Mark as paid'));
  expect(dialog()).toContainText(text);
});

test('a note comes up on its day, until it is done', async () => {
  server.sandbox.store.replaceAll('notes', []);
  await renderRoute(orderPath({ id: 2 }));
  await addNote('Call back');
  const setDay = async (day) => {
    await click(button(/^Remind: /, notes()));
    await fill(field('Comes up on'), day);
    await click(button('Save', dialog()));
  };
  await setDay('21. 7. 2026');
  await navigate('/dashboard');
  expect(link(/Notes due/, role('navigation', 'To do'))).toContainText('0');

  await navigate(orderPath({ id: 2 }));
  await setDay('20. 7. 2026');
  await navigate('/dashboard');
  expect(link(/Notes due/, role('navigation', 'To do'))).toContainText('1');

  await click(link(/Notes due/, role('navigation', 'To do')));
  await click(button(/^Done: /, row('Call back')));
  expect(allByText('Call back', main())).toEqual([]);
  expect(server.sandbox.store.all('notes')).toMatchObject([{ orderId: 2, dueOn: null }]);
});

test('staff see only the notes on records that they may open', async () => {
  await renderRoute('/validation/notes?isPinned=yes', { account: 'billing' });
  expect(rows()).toContainText([/^OBJ-/]);
  await renderRoute('/validation/notes?isPinned=yes', { account: 'support' });
  expect(allByText('OBJ-', main())).toEqual([]);
});

test('notes that fail to load never pass for no pinned note', async () => {
  allowErrors(/503/);
  server.switch('listOrderNotes', 503);
  await renderRoute(orderPath({ id: 2 }));
  expect(main()).toContainText('a pinned one may be missing here');
});

test('a server without notes gets no card', async () => {
  allowErrors(/404/);
  await renderRoute(orderPath({ id: 2 }), { scenario: 'documented' });
  expect(card('Invoice note')).toBeVisible();
  expect(allByRole('region', 'Staff notes')).toEqual([]);
});
