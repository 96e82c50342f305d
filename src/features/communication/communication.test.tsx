import { expect, test } from 'vitest';

import { click, confirm, fill } from '@/testing/actions';
import { server } from '@/testing/network';
import { customerPath, EMAILS } from '@/testing/paths';
import {
  allByRole,
  button,
  card,
  column,
  detail,
  dialog,
  field,
  link,
  rows,
  rowsWith,
  toasts,
} from '@/testing/queries';
import { expectLasting, renderRoute, visit } from '@/testing/render-route';

test('a bounced email says why, and is resent to the corrected address', async () => {
  server.sandbox.store.update('customers', 5, { email: 'right@firma.example' });
  await renderRoute(`${EMAILS}?state=bounced&customerId=5`);
  await click(allByRole('link', undefined, rows()[0])[0]);
  expect(rows(card('Delivery'))).toContainText(['Queued', 'Sent', /Bounced.*550/]);
  await click(button('Resend'));
  await click(button('Resend', dialog()));
  expect(toasts()).toContain('The message is queued.');
  expect(link('20. 7. 2026 12:00', detail('Resent'))).toBeVisible();
  expect(button('Resend')).toBeBlocked();

  await visit(customerPath(5, 'messages'));
  expect(rows(card('Emails'))[0]).toContainText(/right@firma\.example.*Queued/);
});

test('an SMS counts its parts as it is typed, and an old one is resent', async () => {
  await renderRoute(customerPath(1, 'messages'));
  await click(button('Write an SMS'));
  expect(field('Phone number').value).toMatch(/^\+420\d{9}$/);
  await fill(field('Text'), 'a'.repeat(160));
  expect(field('Text')).toHaveAccessibleDescription(/^1 part\./);
  await fill(field('Text'), `${'a'.repeat(159)}ř`);
  expect(field('Text')).toHaveAccessibleDescription(/^3 parts\..*“ř”/);
  await fill(field('Phone number'), '777 123');
  await click(button('Send'));
  expect(dialog()).toContainText('country code');
  await fill(field('Phone number'), '777-123-456');
  await click(button('Send'));
  expect(rows(card('SMS'))[0]).toContainText(/\+420777123456.*ř3Queued/);

  await visit('/validation/communication/sms');
  await confirm('Resend', rows()[2]);
  await expectLasting(() => expect(rowsWith('Queued')).toHaveLength(3));
});

test('an SMS names the new number before it is resent, and then shows that it was', async () => {
  const { store } = server.sandbox;
  const sms = store.get('sms', 1);
  store.replaceAll('sms', [sms]);
  store.update('customers', sms.customerId, { phone: '+420600111222' });
  await renderRoute('/validation/communication/sms');
  await click(button(/^Resend/));
  expect(dialog()).toContainText(/goes to \+420600111222 again.*new number/);
  await click(button('Resend', dialog()));

  expect(column('Phone number')).toHaveText(['+420600111222', sms.number]);
  expect(column('Resent')[1]).toHaveText('20. 7. 2026 12:00');
  expect(button(/^Resend/, rows()[1])).toBeBlocked();
});
