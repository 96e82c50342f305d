import { base, cs_CZ, en, Faker, sk } from '@faker-js/faker';

/** Each collection has its own seeded faker, so changing one's seed code does not change the others. */
export function createFaker(name: string, country: 'CZ' | 'SK' = 'CZ') {
  const faker = new Faker({ locale: [country === 'SK' ? sk : cs_CZ, en, base] });
  faker.seed([...new TextEncoder().encode(name)]);
  return faker;
}
