import { createFaker } from '../../../engine/random';
import type { Collections, Records } from '../../../engine/records';
import { addDays } from '../../projects/grants';
import { slugOf } from './customers';
import { pickPerson } from './names';

const STEPS = ['verification', 'verification', 'profile', 'company', 'project'] as const;

/** About one for every twelve customers. Some have a mistyped email domain. */
export function seedRegistrations(
  customers: Collections['customers'],
  now: Date,
): Records['registrations'][] {
  const faker = createFaker('registrations');
  const count = Math.min(Math.floor(customers.length / 12), 500);
  return Array.from({ length: count }, (_, index) => {
    const ageInDays = (40 * (count - index)) / count;
    const createdAt = addDays(now.toISOString(), -ageInDays);
    const step = faker.helpers.arrayElement(STEPS);
    const reminders = Math.min(Math.floor(ageInDays / 7), 3);
    const { firstname, lastname } = pickPerson(faker);
    const mailbox = `${slugOf(firstname)}.${slugOf(lastname)}`;
    return {
      id: index + 1,
      email: `${mailbox}@${step === 'verification' && index % 2 === 0 ? 'psota' : 'posta'}.example`,
      createdAt,
      step,
      reminders,
      lastRemindedAt: reminders > 0 ? addDays(createdAt, reminders * 7) : null,
    };
  });
}
