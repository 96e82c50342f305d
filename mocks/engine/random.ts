import { base, cs_CZ, en, Faker, sk } from '@faker-js/faker';

/** Each collection has a generator of its own, so a change to one leaves the others as they were. */
export function createFaker(name: string, country: 'CZ' | 'SK' = 'CZ') {
  const faker = new Faker({ locale: [country === 'SK' ? sk : cs_CZ, en, base] });
  faker.seed([...Buffer.from(name)]);
  return faker;
}
