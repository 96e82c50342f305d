import { checkDigitOf } from '@/lib/company-ids';
import { DAY_MS } from '@/lib/dates';
import { fold } from '@/lib/text';

import { createFaker } from '../../../engine/random';
import type { Records } from '../../../engine/records';
import { pickPerson, pickSurname } from './names';

type Customer = Records['customers'];

const TRADES = {
  CZ: [
    'Pekárna',
    'Autodíly',
    'Knihkupectví',
    'Vinařství',
    'Nábytek',
    'Lékárna',
    'Železářství',
    'Reality',
    'Cyklo',
    'Zahrady',
    'Optika',
    'Elektro',
    'Hračky',
    'Pražírna',
    'Doprava',
    'Textil',
  ],
  SK: ['Pekáreň', 'Autodiely', 'Kníhkupectvo', 'Nábytok', 'Lekáreň', 'Záhrady', 'Obuv'],
};

const TOWNS = {
  CZ: [
    ['Praha', '110 00'],
    ['Praha', '186 00'],
    ['Brno', '602 00'],
    ['Ostrava', '702 00'],
    ['Plzeň', '301 00'],
    ['Olomouc', '779 00'],
    ['České Budějovice', '370 01'],
    ['Hradec Králové', '500 02'],
    ['Zlín', '760 01'],
    ['Žďár nad Sázavou', '591 01'],
  ],
  SK: [
    ['Bratislava', '811 01'],
    ['Košice', '040 01'],
    ['Žilina', '010 01'],
    ['Trenčín', '911 01'],
  ],
} as const;

/** Edge cases for the screens, given to the first customers. */
const AWKWARD_CUSTOMERS: Partial<Customer>[] = [
  { firstname: 'Přemysl', lastname: 'Žďárský-Řeřicha', company: 'Žluťoučký kůň s.r.o.' },
  {
    company:
      'Českomoravská společnost pro výzkum, vývoj a velkoobchodní distribuci zemědělské techniky, a.s.',
  },
  { firstname: 'Jiří', lastname: 'Dvořák', company: 'Pekárna Dvořák s.r.o.', ic: '00006947' },
  { firstname: 'Ľubomír', lastname: 'Kováč', company: 'Obuv Kováč s.r.o.', country: 'SK' },
];

export const tradingNameOf = (company: string) => company.replace(/,? (s\.r\.o|a\.s)\.$/, '');

export const slugOf = (text: string) => fold(text).replace(/[^a-z0-9]+/g, '-');

export const domainOf = (company: string) =>
  `${slugOf(tradingNameOf(company)).split('-', 3).join('-')}.example`;

/** Steps through the range by a prime, so that no two customers get the same one. */
function companyIdOf(customerId: number) {
  const digits = String(2_400_000 + ((customerId * 1_299_709) % 4_100_000));
  return `${digits}${checkDigitOf(digits)}`;
}

const countryOf = ({ country }: Partial<Customer>) => (country === 'SK' ? 'SK' : 'CZ');

const createFakers = (name: string) => ({
  CZ: createFaker(name, 'CZ'),
  SK: createFaker(name, 'SK'),
});

export function seedCustomers(count: number, now: Date): Customer[] {
  const fakers = createFakers('customers');
  const emails = new Set<string>();

  return Array.from({ length: count }, (_, index) => {
    const id = index + 1;
    const country = countryOf(AWKWARD_CUSTOMERS[index] ?? { country: id % 7 === 0 ? 'SK' : 'CZ' });
    const faker = fakers[country];
    const { surname, ...name } = pickPerson(faker, country);
    // Half of the firms are named after the person who registered.
    const founder = faker.datatype.boolean() ? surname : pickSurname(faker, country);
    const trade = faker.helpers.arrayElement(TRADES[country]);
    const legalForm = faker.datatype.boolean(0.85) ? 's.r.o.' : 'a.s.';
    const person = {
      ...name,
      company: `${trade} ${founder} ${legalForm}`,
      ic: companyIdOf(id),
      ...AWKWARD_CUSTOMERS[index],
    };

    const mailbox = `${slugOf(person.firstname)}.${slugOf(person.lastname)}`;
    const domain = domainOf(person.company);
    const plain = `${mailbox}@${domain}`;
    const email = emails.has(plain) ? `${mailbox}${id}@${domain}` : plain;
    emails.add(email);

    // Ids follow the order of registration, and the business has been growing.
    const ageInDays = 20 + 1000 * (1 - index / count) ** 1.4;
    return {
      id,
      email,
      ...person,
      phone: `${country === 'SK' ? '+4219' : '+4207'}${faker.number.int({ min: 2e7, max: 8e7 })}`,
      country,
      language: faker.datatype.boolean(0.9) ? 'cs' : 'en',
      blocked: id % 41 === 0,
      marketingConsent: id % 4 !== 0,
      createdAt: new Date(now.getTime() - ageInDays * DAY_MS).toISOString(),
      lastLoginAt: new Date(
        now.getTime() - ageInDays * faker.number.float() ** 3 * DAY_MS,
      ).toISOString(),
    };
  });
}

/** Each customer has a profile with the customer's id. A few have a second, for a branch. */
export function seedInvoiceProfiles(customers: readonly Customer[]): Records['invoiceProfiles'][] {
  const fakers = createFakers('profiles');
  const profiles = customers.map((customer) => {
    const country = countryOf(customer);
    const faker = fakers[country];
    const [city, zip] = faker.helpers.arrayElement<readonly [string, string]>(TOWNS[country]);
    return {
      id: customer.id,
      userId: customer.id,
      name: customer.company,
      ic: customer.ic,
      dic: `${country === 'SK' ? 'SK20' : 'CZ'}${customer.ic}`,
      street: `${faker.location.street()} ${faker.number.int({ min: 1, max: 120 })}`,
      zip,
      city,
      country,
    };
  });
  const branches = profiles
    .filter(({ id }) => id % 50 === 3)
    .map((profile, index) => ({
      ...profile,
      id: profiles.length + index + 1,
      name: `${profile.name}, odštěpný závod`,
    }));
  return [...profiles, ...branches];
}

/** Two customers in three have a card, and a few of the cards have expired. */
export function seedPaymentProfiles(customers: readonly Customer[], now: Date) {
  const faker = createFaker('cards');
  const lastDays = Array.from({ length: 48 }, (_, month) =>
    new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + month - 3, 0))
      .toJSON()
      .slice(0, 10),
  );
  return customers
    .filter(({ id }) => id % 3 !== 2)
    .map(({ id: customerId }, index): Records['paymentProfiles'] => ({
      id: index + 1,
      customerId,
      brand: faker.helpers.arrayElement(['Visa', 'Mastercard']),
      lastFour: String(faker.number.int({ min: 1000, max: 9999 })),
      expiresOn: faker.helpers.arrayElement(lastDays),
    }));
}
