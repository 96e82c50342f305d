import { CAPABILITIES } from '@/lib/capabilities';

import { withArea } from '../../../contract/operations';
import type { Records } from '../../engine/records';
import { hashPassword } from '../../engine/sessions';
import { addDays } from '../projects/grants';

export const SANDBOX_PASSWORD = 'sandbox';

export const ACCOUNTS = [
  {
    role: 'admin',
    roleName: 'Administrator',
    name: 'Alena',
    surname: 'Králová',
    capabilities: CAPABILITIES,
  },
  {
    role: 'support',
    roleName: 'Support',
    name: 'Tomáš',
    surname: 'Veselý',
    capabilities: ['{area}.users', '{area}.projects', '{area}.communication'],
  },
  {
    role: 'billing',
    roleName: 'Billing',
    name: 'Markéta',
    surname: 'Šimková',
    capabilities: ['{area}.users', '{area}.orders'],
  },
  {
    role: 'affiliate',
    roleName: 'Affiliate manager',
    name: 'Ondřej',
    surname: 'Kříž',
    capabilities: ['{area}.affiliates'],
  },
  {
    role: 'auditor',
    roleName: 'Auditor',
    name: 'Zuzana',
    surname: 'Horáková',
    capabilities: ['administration.view_logs'],
  },
].map((account) => ({ ...account, email: `${account.role}@example.test` }));

const FORMER_COLLEAGUE = {
  role: 'support',
  name: 'Pavel',
  surname: 'Beneš',
  email: 'pavel.benes@example.test',
};

export const seedRoles = (): Records['roles'][] =>
  ACCOUNTS.map(({ role, roleName, capabilities }, index) => ({
    id: index + 1,
    key: role,
    name: roleName,
    capabilities: capabilities.map(withArea),
  }));

export const seedStaff = (now: Date): Records['staff'][] =>
  [...ACCOUNTS, FORMER_COLLEAGUE].map(({ email, name, surname, role }, index) => ({
    id: index + 1,
    email,
    name,
    surname,
    role,
    avatar: null,
    active: email !== FORMER_COLLEAGUE.email,
    createdAt: addDays(now.toISOString(), -900 + index * 90),
    lastAuthRequestAt: null,
    passwordHash: hashPassword(SANDBOX_PASSWORD),
  }));
