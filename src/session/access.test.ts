import { expect, test } from 'vitest';

import { CAPABILITY_LABELS, mayOpen } from './access';

const ALL = Object.keys(CAPABILITY_LABELS).map((capability) =>
  capability.replace('{area}', 'validation'),
);

test.each([
  ['/dashboard', ALL],
  ['/validation/users/$id/billing', ['validation.users']],
  ['/validation/orders/', ['validation.orders']],
  ['/validation/projects/overlimits', ['validation.projects']],
  ['/validation/communication/sms', ['validation.communication']],
  ['/validation/affiliate/partners', ['validation.affiliates']],
  ['/validation/products/$id', ['validation.users', 'validation.products']],
  ['/admin/users/$id', ['administration.manage_users']],
  ['/admin/users/roles', ['administration.manage_roles']],
  ['/admin/logs', ['administration.view_logs']],
  ['/admin/images', ['administration.manage_users']],
  ['/admin/style-guide', ['administration.manage_users']],
  ['/admin/without-a-row', []],
])('%s opens for %j', (route, admitted) => {
  expect(ALL.filter((capability) => mayOpen({ capabilities: [capability] }, route))).toEqual(
    admitted,
  );
});

test("a customer's tab needs the capability of its data as well", () => {
  const opens = (...areas) =>
    mayOpen(
      { capabilities: areas.map((area) => `validation.${area}`) },
      '/validation/users/$id/orders',
    );
  expect([opens('users'), opens('orders'), opens('users', 'orders')]).toEqual([false, false, true]);
});
