import { expect, test, vi } from 'vitest';

import { choose, click, fill, press } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { server } from '@/testing/network';
import { USERS } from '@/testing/paths';
import {
  allByRole,
  button,
  byText,
  field,
  link,
  menu,
  role,
  row,
  rows,
  rowsWith,
  searchBox,
  select,
  title,
} from '@/testing/queries';
import { expectLasting, renderRoute } from '@/testing/render-route';

const TRANSLATIONS = '/admin/translations';
const editor = () => field(/: (admin|app|config)\./);

async function edit(scope, text, replacement) {
  await click(button(text, scope));
  await fill(editor(), replacement);
  await press('{Enter}', editor());
}

test('an edit applies at once as plain text, lasts, and is reverted', async () => {
  const edited = '<b>Texts</b> $t(app.global.save)';
  await renderRoute(`${TRANSLATIONS}?search=admin.translations.title`);
  await edit(rows()[0], 'Translations', edited);
  await expectLasting(() => expect(title()).toHaveText(edited));

  await fill(searchBox(), '');
  await choose(select('State'), 'Edited');
  expect(rows()).toHaveLength(1);
  await click(button(/Edited$/, rows()[0]));
  await click(button('Revert'));
  await expectLasting(() => expect(title()).toHaveText('Translations'));
  expect(server.bodiesOf('updateTranslation').map(({ text }) => text)).toEqual([edited, '']);
});

test('each plural form is edited, and must keep its placeholders', async () => {
  await renderRoute(`${TRANSLATIONS}?search=app.global.days`);
  await edit(rows()[0], /^2–4/, 'pár dní');
  expect(rows()[0]).toContainText('The text must keep {{count, number}}');
  await fill(editor(), '{{count, number}} {{unit}}');
  expect(rows()[0]).toContainText('Nothing would fill in {{unit}}');
  await fill(editor(), '{{count, number}} dníky');
  await click(button('Save'));
  expect(button(/dníky/)).toHaveFocus();
  expect(server.bodiesOf('updateTranslation')).toEqual([
    { key: 'app.global.days_few', languageCode: 'cs', text: '{{count, number}} dníky' },
  ]);
});

test('a missing text is found and filled in, and a search does not lose what was typed', async () => {
  await renderRoute(TRANSLATIONS);
  await choose(select('Group'), 'config');
  expect(rowsWith(/^config\./)[0]).toBeVisible();
  expect(rowsWith(/^(?!config\.)/)).toHaveLength(0);
  await choose(select('Group'), 'app.product');
  await choose(select('State'), 'Missing');
  await click(button('Missing', rows()[0]));
  await fill(editor(), 'Demo končí {{date}}');
  await fill(searchBox(), 'zzz');
  expect(rows()).toHaveLength(0);
  await fill(searchBox(), 'your demo');
  await press('{Enter}', editor());
  await expectLasting(() => expect(byText('Nothing matches')).toBeVisible());
});

test('with the translation service down, only the editor says so', async () => {
  allowErrors(/503/);
  vi.spyOn(console, 'warn').mockReturnValue();
  const recover = server.switch('listTranslations', 503);
  await renderRoute(TRANSLATIONS);
  expect(role('alert')).toContainText('The server failed');
  await click(link('Roles', menu()));
  expect(row('Auditor')).toContainText('View logs');
  recover();
  await click(link('Translations', menu()));
  expect(rows()).toHaveLength(25);
});

test('those who may not translate are not offered it', async () => {
  await renderRoute(USERS, { account: 'support' });
  await click(button(/^User menu/));
  expect(allByRole('menuitem')).toHaveText(['Sign out']);
});

test('Escape asks before it drops a typed text', async () => {
  await renderRoute(`${TRANSLATIONS}?search=admin.translations.title`);
  await click(button('Translations', rows()[0]));
  await fill(editor(), 'Texts');
  await press('{Escape}', editor());
  await click(button('Cancel', role('alertdialog', 'Unsaved changes')));
  expect(editor()).toHaveValue('Texts');
});
