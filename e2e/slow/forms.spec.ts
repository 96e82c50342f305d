import { button, field } from '../support/helpers';
import { openWaitingOrder } from '../support/orders';
import { expect, test } from '../support/test';

test('an error that appears does not move a button from under a click', async ({
  page,
  server,
}) => {
  await openWaitingOrder(page, server);
  await button(page, 'Mark as paid').click();
  await expect(field(page, 'Date of payment')).toBeFocused();
  await field(page, /Amount received/).fill('');
  await button(page, 'Cancel').click({ delay: 200, position: { x: 10, y: 4 } });
  await expect(page.getByRole('dialog')).toBeHidden();
});
