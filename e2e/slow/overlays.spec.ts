import {
  button,
  customerPath,
  EMAILS,
  expectAccessible,
  expectSettled,
  field,
  link,
  menu,
  orderPath,
  ORDERS,
  projectPath,
  PROJECTS,
  USERS,
} from '../support/helpers';
import { expect, test } from '../support/test';

const openOrder = (server) => orderPath(server.findOrder({ status: 'waiting-payment' }));

const press = (name) => (page) => button(page, name).first().click();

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
  'saving a view': [() => ORDERS, press('Save view')],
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
  'the calendar': [() => '/dashboard', press('Open the calendar')],
  'marking as paid': [openOrder, press('Mark as paid')],
  cancelling: [openOrder, press('Cancel order')],
  'assigning a product': [() => projectPath(1), press('Assign product')],
  'granting credits': [() => projectPath(3), press('Grant credits')],
  'editing an invoice profile': [() => customerPath(1, 'billing'), press(/^Edit/)],
  'writing an email': [() => EMAILS, press('Write an email')],
  'writing an SMS': [() => customerPath(1, 'messages'), press('Write an SMS')],
  'downloading a month': [() => '/validation/orders/invoices', press('Download a month')],
  'editing a product': [() => '/validation/products/3', press('Edit')],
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
  'deleting a project': [() => projectPath(1), press('Delete')],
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
  'setting a password': [() => '/admin/users/3', press('Set password')],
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
      await field(page, 'Invoice note').fill('Unsaved');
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
  'the unsaved-changes question': [
    openOrder,
    async (page) => {
      await field(page, 'Invoice note').fill('Unsaved');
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
    await expect(page.locator('[role=dialog], [role=alertdialog], [role=menu]')).toBeVisible();
    await expectAccessible(page);

    await page.emulateMedia({ colorScheme: 'dark' });
    await expect(page.locator('html')).toHaveClass(/dark/);
    await expectAccessible(page);
  });
}
