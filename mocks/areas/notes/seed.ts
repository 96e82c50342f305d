import { dayOf, shiftDay } from '@/lib/dates';

import type { SeedContext } from '../../engine/area';
import type { Records } from '../../engine/records';
import { addDays } from '../projects/grants';
import { AWKWARD } from '../projects/seed/projects';

const ON_CUSTOMERS = [
  'Volat raději odpoledne, e-maily nečte.',
  'Faktury chce posílat i účetní.',
  'Zvažuje přechod na roční tarif.',
];

const NOTED_CUSTOMERS = 20;

export function seedNotes({ all, now }: SeedContext): Records['notes'][] {
  const dayIn = (days: number) => shiftDay(dayOf(now), { days });
  const project = all('projects').find(({ id }) => id === AWKWARD.overLimit);
  const reminded = all('orders').filter(({ remindedAt }) => remindedAt);

  return [
    ...all('customers')
      .filter(({ id }) => id % 20 === 1)
      .slice(0, NOTED_CUSTOMERS)
      .map(({ id }, index) => ({
        customerId: id,
        text: ON_CUSTOMERS[index % ON_CUSTOMERS.length] ?? '',
        dueOn: index % 6 === 2 ? dayIn(index - 9) : null,
      })),
    ...reminded.slice(0, 1).map(({ id }) => ({
      orderId: id,
      text: 'Účetní slíbila platbu do konce týdne. Zatím nestornovat.',
      isPinned: true,
      dueOn: dayIn(0),
    })),
    ...(project
      ? [
          {
            projectId: project.id,
            text: 'Nabídnout vyšší tarif, limit překračují každý měsíc.',
            dueOn: dayIn(3),
          },
        ]
      : []),
  ].map((note, index) => ({
    id: index + 1,
    author: 'Tomáš Veselý',
    createdAt: addDays(now.toISOString(), -1 - (index % 18)),
    ...note,
  }));
}
