import { expect, test } from 'vitest';

import { choose, click, confirm, doubleClick, fill } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { hold, server } from '@/testing/network';
import { projectPath } from '@/testing/paths';
import {
  allByRole,
  button,
  card,
  detail,
  dialog,
  field,
  role,
  row,
  rows,
  rowsWith,
  select,
  textOf,
} from '@/testing/queries';
import { expectLasting, renderRoute } from '@/testing/render-route';

const team = () => card('Users');

test('an invitation needs both fields, goes once, and can be resent and revoked', async () => {
  allowErrors(/422/);
  await renderRoute(projectPath(2));
  async function invite() {
    await fill(field('Email', team()), 'nova@firma.example');
    expect(button('Invite')).toBeBlocked();
    await choose(select('Role'), 'Developer');
    const slowInvite = hold(/invite-user/, { times: 1 });
    await doubleClick(button('Invite'));
    expect(slowInvite.held).not.toEqual([]);
    await slowInvite.release();
  }
  const invitee = () => row('nova@firma.example', team());

  await invite();
  expect(field('Email', team())).toHaveValue('');
  await expectLasting(() => expect(invitee()).toContainText('DeveloperPending20. 7. 2026 12:00'));
  expect(server.bodiesOf('inviteProjectMember')).toEqual([
    { projectId: 2, email: 'nova@firma.example', role: 'developer' },
  ]);
  expect(allByRole('button', undefined, invitee())).toHaveText(['Resend', 'Revoke']);

  server.advanceClock(60_000);
  await click(button(/^Resend/, invitee()));
  await expectLasting(() => expect(invitee()).toContainText('12:01'));
  await invite();
  expect(team()).toContainText('This person is already invited');
  await click(button(/^Revoke: nova/, team()));
  await click(button('Revoke', dialog()));
  expect(rowsWith('nova@firma.example', team())).toHaveLength(0);
});

test('the last owner stays until another member is one', async () => {
  await renderRoute(projectPath(1));
  const first = () => rows(team())[0];
  const second = () => rows(team())[1];
  for (const action of [/^Change role/, /^Remove/]) {
    expect(button(action, first())).toBeBlocked();
    expect(button(action, first())).toHaveAccessibleDescription(/must keep an owner/);
  }
  const successor = textOf(role('link', undefined, second()));

  await click(button(/^Change role/, second()));
  await choose(select('Role', dialog()), 'Owner');
  await click(button('Save', dialog()));
  await confirm('Remove', first());
  await expectLasting(() => {
    expect(rowsWith('Accepted', team())).toContainText([successor]);
    expect(detail('User', card('Owner'))).toHaveText(successor);
  });
});

test('a change of owners says who is billed afterwards, and that the card is cleared', async () => {
  const { store } = server.sandbox;
  const renewalCardId = store.all('paymentProfiles').find(({ customerId }) => customerId === 1).id;
  store.update('projects', 1, { expiryPolicy: { renewalCardId } });
  await renderRoute(projectPath(1));
  const [payer, successor] = allByRole('link', undefined, team()).map(textOf);
  async function chooseRole(name, newRole) {
    await click(button(`Change role: ${name}`));
    await choose(select('Role', dialog()), newRole);
  }

  await chooseRole(successor, 'Owner');
  expect(dialog()).toContainText(`${payer} is still the one who is billed.`);
  await click(button('Save', dialog()));

  for (const handOver of [
    () => chooseRole(payer, 'Admin'),
    () => click(button(`Remove: ${payer}`)),
  ]) {
    await handOver();
    expect(dialog()).toContainText(`${successor} is billed from now on`);
    expect(dialog()).toContainText('clears the renewal card');
    await click(button(/^(Cancel|Back)$/, dialog()));
  }
});

test('a server that does not say who is billed gets a warning on any change of owners', async () => {
  allowErrors(/404/);
  await renderRoute(projectPath(1), { scenario: 'documented' });
  await click(button(/^Change role/, rows(team())[1]));
  await choose(select('Role', dialog()), 'Owner');
  expect(dialog()).toContainText('This may change who is billed.');
});
