import { addOrders } from '@/testing/transfers';

import { expectAccessible, expectAccessibleInBothThemes } from '../support/axe';
import {
  button,
  chooseInUserMenu,
  chooseRareAction,
  customerPath,
  dialog,
  EMAILS,
  expectSettled,
  fail,
  field,
  IMPORT,
  link,
  menu,
  orderPath,
  ORDERS,
  projectPath,
  PROJECTS,
  rowLinks,
  select,
  toasts,
  USERS,
} from '../support/helpers';
import { typeNote } from '../support/orders';
import { uploadTransfers } from '../support/statements';
import { expect, test } from '../support/test';

const openOrder = (server) => orderPath(server.findOrder({ status: 'waiting-payment' }));

const press = (name) => (page) => button(page, name).first().click();

const choose = (name) => (page) => chooseRareAction(page, name);

const overlay = (page) =>
  page.locator(
    '[role=dialog], [role=alertdialog], [role=menu], [role=tooltip], section[aria-label=Preview]',
  );

async function expectAccessibleOverlay(page, shown = overlay(page)) {
  await expect(shown).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await expect(shown, 'what axe was to see').toBeVisible();
}

/** Where each overlay lives, and what opens it. */
const OVERLAYS = {
  'the user menu': [() => ORDERS, press(/^User menu/)],
  'the filter panel': [() => `${ORDERS}?created=2026-07-01..`, press('Filter')],
  'the record picker': [
    () => `${ORDERS}?customerId=3`,
    async (page) => {
      await button(page, 'Filter').click();
      await page.getByRole('combobox', { name: 'Project' }).fill('dvorak');
      await page
        .getByRole('option', { name: /Dvořák/ })
        .first()
        .waitFor();
    },
  ],
  'the column chooser': [() => ORDERS, press('Columns')],
  'the export': [() => ORDERS, press('Export')],
  'a bulk action': [
    () => ORDERS,
    async (page) => {
      await page.getByRole('checkbox', { name: 'Select this page' }).check();
      await expectAccessible(page);
      await button(page, 'Cancel orders').click();
    },
  ],
  'the palette': [
    () => ORDERS,
    async (page) => {
      await button(page, 'Search everything').click();
      await page.getByRole('combobox', { name: 'Search everything' }).fill('da');
      await page.getByRole('option', { name: 'Show all matches' }).first().waitFor();
    },
  ],
  'the shortcuts': [() => ORDERS, (page) => page.keyboard.press('?')],
  "a row's preview": [() => ORDERS, (page) => rowLinks(page).first().press('Space')],
  'the menu of rare actions': [openOrder, press('More actions')],
  "a figure's definition": [() => '/validation/orders/revenue', press('MRR')],
  'erasing a customer': [() => customerPath(1, 'settings'), press('Erase personal data')],
  'the calendar': [() => '/dashboard', press('Open the calendar')],
  'marking as paid': [openOrder, press('Mark as paid')],
  cancelling: [openOrder, choose('Cancel order')],
  'assigning a product': [() => projectPath(1), press('Assign product')],
  'granting credits': [() => projectPath(3), press('Grant credits')],
  'editing an invoice profile': [() => customerPath(1, 'billing'), press(/^Edit/)],
  'writing an email': [() => EMAILS, press('Write an email')],
  'writing an SMS': [() => customerPath(1, 'messages'), press('Write an SMS')],
  'downloading a month': [() => '/validation/orders/invoices', press('Download a month')],
  'adding a product': [() => '/validation/products/web-products', press('New product')],
  'editing a product': [() => '/validation/products/3', press('Edit')],
  'adding a price level': [() => '/validation/products/pricing-levels/1', choose('Duplicate')],
  'deleting a price level': [() => '/validation/products/pricing-levels/3', choose('Delete')],
  'editing a price level': [() => '/validation/products/pricing-levels/3', press('Edit')],
  'changing prices by a percentage': [
    () => '/validation/products/pricing-levels/1',
    async (page) => {
      await button(page, 'Change by a percentage').click();
      await field(page, 'Change in %').fill('5');
    },
  ],
  'giving a reason': [
    () => '/validation/affiliate/payouts-requests',
    (page) =>
      button(page, /^Reject/)
        .first()
        .click(),
  ],
  'adding an admin user': [() => '/admin/users', press('New admin user')],
  'editing a role': [() => '/admin/users/roles', press('Edit: Support')],
  'deleting a project': [() => projectPath(1), choose('Delete')],
  "changing a member's role": [
    () => projectPath(1),
    (page) =>
      button(page, /^Change role/)
        .last()
        .click(),
  ],
  "changing a tariff's dates": [() => projectPath(1), press(/^Change dates/)],
  'prolonging a demo': [() => projectPath(9), press(/^Prolong demo:/)],
  'blocking a user': [() => customerPath(1, 'settings'), press(/^Block/)],
  'signing in as a user': [() => customerPath(1), press(/^Sign in as/)],
  'correcting an address': [() => `${USERS}/incomplete-registrations`, press(/^Correct address/)],
  'resending an email': [() => `${EMAILS}/1`, press('Resend')],
  'changing a rate': [() => '/validation/affiliate/partners/1', press('Change rate')],
  'editing an admin user': [() => '/admin/users/3', press('Edit')],
  'setting a password': [() => '/admin/users/3', choose('Set password')],
  'deleting an image in use': [() => '/admin/images', press('Delete: Databáze')],
  'the drawer': [
    () => ORDERS,
    async (page) => {
      await page.setViewportSize({ width: 390, height: 800 });
      await button(page, 'Open the menu').click();
    },
  ],
  'the ended session': [
    openOrder,
    async (page, server) => {
      await typeNote(page, 'Unsaved');
      await server.sandbox.endSessions();
      await button(page, 'Save').click();
    },
  ],
  'a missing project': [() => `${PROJECTS}/abc`, () => undefined],
  'a conflict of edits': [
    () => projectPath(3),
    async (page, server) => {
      await field(page, 'API key limit').fill('7');
      server.sandbox.store.update('projects', 3, { apiKeyLimit: 9 });
      await button(page, 'Save').click();
    },
  ],
  'splitting a transfer': [() => '/validation/orders/transfers', press(/^Match: .*Stavebniny/)],
  'a batch for the bank': [() => '/validation/orders/outgoing', press('New batch')],
  refunding: [(server) => orderPath(server.findOrder({ status: 'done' })), choose('Refund')],
  'the unsaved-changes question': [
    openOrder,
    async (page) => {
      await typeNote(page, 'Unsaved');
      await link(menu(page), 'Dashboard').click();
    },
  ],
};

for (const [name, [pathOf, open]] of Object.entries(OVERLAYS)) {
  test(`${name} passes axe in both themes`, async ({ page, server, allowErrors }) => {
    if (name === 'the ended session') allowErrors(/401/);
    await page.goto(pathOf(server));
    await expectSettled(page);
    await open(page, server);
    await expectAccessibleOverlay(page);
  });
}

test("a saved view's menu and dialogs pass axe in both themes", async ({ page }) => {
  await page.goto(ORDERS);
  await expectSettled(page);
  await button(page, 'Save view').click();
  await expectAccessibleOverlay(page);
  await field(page, 'Name').fill('Mine');
  await button(page, 'Save').click();

  await button(page, 'Rename or delete this view').click();
  await expectAccessibleOverlay(page, page.getByRole('menu'));
  await page.getByRole('menuitem', { name: 'Rename view' }).click();
  await expectAccessibleOverlay(page, page.getByRole('dialog'));
  await button(page, 'Cancel').click();

  await button(page, 'Rename or delete this view').click();
  await page.getByRole('menuitem', { name: 'Delete view' }).click();
  await expectAccessibleOverlay(page, page.getByRole('alertdialog'));
});

test("a bulk action's outcome passes axe in both themes", async ({ page, server, allowErrors }) => {
  allowErrors(/503/);
  const { id } = server.sandbox.store.all('orders').findLast(({ seen }) => !seen);
  await fail(page, `/api/orders/${id}/seen`);
  await page.goto(`${ORDERS}?seen=no`);
  await expectSettled(page);
  await page.getByRole('checkbox', { name: 'Select this page' }).check();
  await button(page, 'Mark as seen').click();
  await button(dialog(page), 'Mark as seen (10)').click();
  await expect(dialog(page).getByRole('status')).toHaveText('Done: 9. Not done: 1.');
  await expectAccessibleOverlay(page);
});

test('the flash dialog passes axe in both themes', async ({ page, server, allowErrors }) => {
  allowErrors(/503/);
  const recover = server.switch('setApiKeyLimit', 503);
  await page.goto(projectPath(3));
  await expectSettled(page);
  // Its timer would close it under axe, and a paused clock would stop axe's own timers too.
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (run, ms, ...rest) => (ms === 1500 ? 0 : setTimeout(run, ms, ...rest));
  });
  await field(page, 'API key limit').fill('7');
  await button(page, 'Save').click();
  await expect(dialog(page)).toContainText('Error saving the settings.');
  await expectAccessibleOverlay(page);

  await page.keyboard.press('Escape');
  recover();
  await button(page, 'Save').click();
  await expect(dialog(page)).toContainText('The settings are saved.');
  await expectAccessibleOverlay(page);
});

test('matching a transfer passes axe in both themes', async ({ page, server }) => {
  const [transfer] = addOrders(server, 1);
  await page.goto(IMPORT);
  await uploadTransfers(page, [{ ...transfer, minorAmount: 99_000 }]);
  await button(page, /^Match:/).click();
  await expect(button(dialog(page), /^Record part/)).toBeVisible();
  await expectAccessibleOverlay(page);

  await select(page, 'Order').fill('OBJ');
  await expectAccessibleOverlay(page, page.getByRole('option', { name: /^OBJ/ }).first());
});

test('matching a transfer that is older than its order passes axe', async ({ page, server }) => {
  const [transfer] = addOrders(server, 1);
  await page.goto(IMPORT);
  await uploadTransfers(page, [{ ...transfer, day: '2026-07-08' }]);
  await button(page, /^Match:/).click();
  await expect(dialog(page)).toContainText('The payment is recorded on the order’s day.');
  await expectAccessible(page);
});

test('the text panel passes axe in both themes', async ({ page }) => {
  await page.goto(ORDERS);
  await expectSettled(page);
  await chooseInUserMenu(page, 'Edit texts on this page');
  const panel = page.getByRole('complementary');
  await button(panel, /^All orders/).click();
  await expectAccessibleOverlay(page, field(panel, /admin\.orders\.all/));
});

test('a toast passes axe in both themes', async ({ page }) => {
  await page.goto('/admin/style-guide');
  await expectSettled(page);
  await button(page, 'Failed').click();
  const toast = toasts(page).getByText('Not saved');
  // Under the pointer, a toast stays.
  await toast.hover();
  await expectAccessibleOverlay(page, toast);
});
