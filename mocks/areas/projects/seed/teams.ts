import { createFaker } from '../../../engine/random';
import type { Collections, Records } from '../../../engine/records';
import { addDays } from '../grants';

const numbered = <Draft>(drafts: Draft[]) =>
  drafts.map((draft, index) => ({ id: index + 1, ...draft }));

/** Every third project has an outside developer, who is a customer too. */
export const seedMembers = (
  projects: Collections['projects'],
  customers: Collections['customers'],
): Records['members'][] =>
  numbered(
    projects.flatMap(({ id: projectId, ownerId }) => {
      const developer =
        projectId % 3 === 1 ? customers[(projectId * 7 + 20) % customers.length] : undefined;
      return [
        ...(ownerId ? [{ projectId, customerId: ownerId, role: 'owner' }] : []),
        ...(developer && developer.id !== ownerId
          ? [{ projectId, customerId: developer.id, role: 'developer' }]
          : []),
      ];
    }),
  );

export const seedInvitations = (
  projects: Collections['projects'],
  now: Date,
): Records['invitations'][] =>
  numbered(
    projects
      .filter(({ id }) => id % 10 === 1)
      .map(({ id }) => ({
        projectId: id,
        email: `kancelar${id}@ucetni.example`,
        role: 'accountant',
        sentAt: addDays(now.toISOString(), -0.3 - (id % 70) / 23),
      })),
  );

export function seedApiKeys(projects: Collections['projects']): Records['apiKeys'][] {
  const faker = createFaker('apiKeys');
  const keys = [
    { name: 'Produkce', state: 'active' },
    { name: 'Testování', state: 'active' },
    { name: 'Starý server', state: 'revoked' },
  ] as const;
  return numbered(
    projects
      .filter(({ type }) => type === 'api')
      .flatMap(({ id, created }) =>
        keys.slice(0, 3 - (id % 3)).map(({ name, state }) => ({
          name,
          state,
          projectId: id,
          maskedKey: `vk_••••${faker.number.hex({ min: 0x1000, max: 0xffff })}`,
          createdAt: created,
          stoppedAt: state === 'revoked' ? addDays(created, 0.3) : null,
        })),
      ),
  );
}
