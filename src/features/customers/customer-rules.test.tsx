import { expect, test } from 'vitest';

import { click, fill } from '@/testing/actions';
import { server } from '@/testing/network';
import { customerPath, USERS } from '@/testing/paths';
import { button, dialog, field, rows } from '@/testing/queries';
import { renderRoute } from '@/testing/render-route';

test('both names cannot be emptied, but one can', async () => {
  await renderRoute(customerPath(1, 'contact'));
  await fill(field('First name'), '');
  await fill(field('Last name'), ' ');
  await click(button('Save'));
  expect(field('Last name')).toHaveAccessibleDescription('Enter a first or a last name');
  expect(server.callsTo('updateCustomerProfile')).toEqual([]);

  await fill(field('First name'), 'Jan');
  await click(button('Save'));
  expect(server.bodiesOf('updateCustomerProfile')).toMatchObject([
    { firstname: 'Jan', lastname: '' },
  ]);
});

test("a registration's form warns of an address that someone else has", async () => {
  const { store } = server.sandbox;
  await renderRoute(`${USERS}/incomplete-registrations`);
  await click(button(/^Correct/, rows()[0]));
  expect(dialog()).not.toContainText('has this address');
  await fill(field('Email'), store.get('registrations', 1).email);
  expect(dialog()).toContainText('Another registration has this address');
  await fill(field('Email'), store.get('customers', 1).email);
  expect(dialog()).toContainText('Another customer has this address');
});
