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
} from '../support/helpers';
import { expect, test } from '../support/test';

const openOrder = (server) => orderPath(server.findOrder({ status: 'waiting-payment' }));

/** Where each overlay lives, and what opens it. */
const OVERLAYS = {
  'the user menu': [() => ORDERS, (page) => button(page, /^User menu/).click()],
  'the filter panel': [
    () => `${ORDERS}?created=2026-07-01..`,
    (page) => button(page, 'Filter').click(),
  ],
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
  'the column chooser': [() => ORDERS, (page) => button(page, 'Columns').click()],
  'saving a view': [() => ORDERS, (page) => button(page, 'Save view').click()],
  'the export': [() => ORDERS, (page) => button(page, 'Export').click()],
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
  'the calendar': [() => '/dashboard', (page) => button(page, 'Open the calendar').first().click()],
  'marking as paid': [openOrder, (page) => button(page, 'Mark as paid').click()],
  cancelling: [openOrder, (page) => button(page, 'Cancel order').click()],
  'assigning a product': [() => projectPath(1), (page) => button(page, 'Assign product').click()],
  'granting credits': [() => projectPath(3), (page) => button(page, 'Grant credits').click()],
  'editing an invoice profile': [
    () => customerPath(1, 'billing'),
    (page) => button(page, /^Edit/).click(),
  ],
  'writing an email': [() => EMAILS, (page) => button(page, 'Write an email').click()],
  'writing an SMS': [
    () => customerPath(1, 'messages'),
    (page) => button(page, 'Write an SMS').click(),
  ],
  'downloading a month': [
    () => '/validation/orders/invoices',
    (page) => button(page, 'Download a month').click(),
  ],
  'editing a product': [() => '/validation/products/3', (page) => button(page, 'Edit').click()],
  'editing a price level': [
    () => '/validation/products/pricing-levels/3',
    (page) => button(page, 'Edit').click(),
  ],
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
  'adding an admin user': [() => '/admin/users', (page) => button(page, 'New admin user').click()],
  'editing a role': [() => '/admin/users/roles', (page) => button(page, 'Edit: Support').click()],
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

for (const colorScheme of ['light', 'dark'] as const) {
  for (const [name, [pathOf, open]] of Object.entries(OVERLAYS)) {
    test(`${name} passes axe in ${colorScheme}`, async ({ page, server }) => {
      await page.emulateMedia({ colorScheme });
      await page.goto(pathOf(server));
      await expectSettled(page);
      await open(page, server);
      await expect(page.locator('[role=dialog], [role=alertdialog], [role=menu]')).toBeVisible();
      await expectAccessible(page);
    });
  }
}
