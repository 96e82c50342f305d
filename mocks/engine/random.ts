import { base, cs_CZ, en, Faker, sk } from '@faker-js/faker';

/** Each collection has a generator of its own, so a change to one leaves the others as they were. */
export function createFaker(name: string, country: 'CZ' | 'SK' = 'CZ') {
  const faker = new Faker({ locale: [country === 'SK' ? sk : cs_CZ, en, base] });
  faker.seed([...Buffer.from(name)]);
  return faker;
}

/** More than the default dataset draws. */
const POOL_SIZE = 2000;

/** Faker's names and streets are slow to make, so past a point the earlier ones come round again. */
export function createPool(faker: Faker, make: () => string) {
  const made: string[] = [];
  return () => {
    if (made.length === POOL_SIZE) return faker.helpers.arrayElement(made);
    const text = make();
    made.push(text);
    return text;
  };
}
