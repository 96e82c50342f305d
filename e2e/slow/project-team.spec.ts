import {
  button,
  card,
  confirm,
  detail,
  dialog,
  expectLasting,
  field,
  hold,
  projectPath,
  row,
  rows,
  select,
} from '../support/helpers';
import { expect, test } from '../support/test';

const team = (page) => card(page, 'Users');

test('an invitation needs both fields, goes once, and can be resent and revoked', async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/422/);
  await page.goto(projectPath(2));
  async function invite() {
    await field(team(page), 'Email').fill('nova@firma.example');
    await expect(button(page, 'Invite')).toBeDisabled();
    await select(page, 'Role').selectOption('Developer');
    const slowInvite = await hold(page, /invite-user/, { times: 1 });
    await button(page, 'Invite').dblclick();
    await slowInvite.arrived;
    slowInvite.release();
  }
  const invitee = row(team(page), 'nova@firma.example');

  await invite();
  await expect(field(team(page), 'Email')).toHaveValue('');
  await expectLasting(page, () =>
    expect(invitee).toContainText('DeveloperPending20. 7. 2026 12:00'),
  );
  expect(server.bodiesOf('inviteProjectMember')).toEqual([
    { projectId: 2, email: 'nova@firma.example', role: 'developer' },
  ]);
  await expect(invitee.getByRole('button')).toHaveText(['Resend', 'Revoke']);

  server.advanceClock(60_000);
  await button(invitee, /^Resend/).click();
  await expectLasting(page, () => expect(invitee).toContainText('12:01'));
  await invite();
  await expect(team(page)).toContainText('This person is already invited');
  await button(team(page), /^Revoke: nova/).click();
  await button(dialog(page), 'Revoke').click();
  await expect(invitee).toHaveCount(0);
});

test('the last owner stays until another member is one', async ({ page }) => {
  await page.goto(projectPath(1));
  const [first, second] = [rows(team(page)).first(), rows(team(page)).nth(1)];
  for (const action of [/^Change role/, /^Remove/]) {
    await expect(button(first, action)).toBeDisabled();
    await expect(button(first, action)).toHaveAccessibleDescription(/must keep an owner/);
  }
  const successor = await second.getByRole('link').textContent();

  await button(second, /^Change role/).click();
  await select(dialog(page), 'Role').selectOption('Owner');
  await button(dialog(page), 'Save').click();
  await confirm(page, first, 'Remove');
  await expectLasting(page, async () => {
    await expect(row(team(page), 'Accepted')).toContainText([successor]);
    await expect(detail(card(page, 'Owner'), 'User')).toHaveText(successor);
  });
});
