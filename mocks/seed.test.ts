import { describe, expect, test } from 'vitest';

import { seedCollections } from './engine/seed';
import { AREAS } from './generated/areas';
import { TEST_NOW } from './testing';

test('the same clock gives the same data', () => {
  expect(seedCollections(AREAS, 'default', TEST_NOW)).toEqual(
    seedCollections(AREAS, 'default', TEST_NOW),
  );
});

describe.each(['2026-07-20T10:00:00.000Z', '2026-12-31T23:30:00.000Z', '2028-02-29T03:00:00.000Z'])(
  'seeded at %s',
  (now) => {
    const { customers, projects, orders, tariffs } = seedCollections(
      AREAS,
      'default',
      new Date(now),
    );

    test('it has its sizes, under reserved domains, with valid company ids', () => {
      expect([customers.length, projects.length, orders.length]).toEqual([400, 600, 1500]);
      expect(new Set(customers.map(({ email }) => email)).size).toBe(400);
      expect(new Set(customers.map(({ ic }) => ic)).size).toBe(400);
      for (const { email, ic } of customers) {
        expect(email).toMatch(/^[a-z0-9.-]+@[a-z0-9-]+\.example$/);
        const weighted = [8, 7, 6, 5, 4, 3, 2].reduce(
          (sum, weight, index) => sum + weight * ic[index],
          0,
        );
        expect(ic).toBe(ic.slice(0, 7) + ((11 - (weighted % 11)) % 10));
      }
    });

    test('exactly the paid orders have an invoice and what they bought', () => {
      const granted = new Set(tariffs.map(({ orderId }) => orderId));
      for (const { id, status, paidAt, createdAt, invoiceNumber, lines } of orders) {
        const isPaid = status === 'done';
        expect([Boolean(invoiceNumber), granted.has(id)]).toEqual([
          isPaid,
          isPaid && Boolean(lines[0].productId),
        ]);
        expect(createdAt <= (paidAt ?? now) && (paidAt ?? now) <= now).toBe(true);
      }
      const numbers = orders.flatMap(({ invoiceNumber }) => invoiceNumber ?? []);
      expect(new Set(numbers).size).toBe(numbers.length);
    });

    test('exactly the paid transfers name who confirmed them', () => {
      const kinds = orders
        .flatMap(({ payments }) => payments)
        .filter(
          ({ method, status, confirmedBy }) =>
            confirmedBy || (method === 'transfer' && status === 'paid'),
        )
        .map(({ method, status, confirmedBy }) => `${method} ${status} ${confirmedBy}`);
      expect([...new Set(kinds)]).toEqual(['transfer paid Markéta Šimková']);
    });

    test('the awkward records are there', () => {
      expect(projects.map(({ name }) => name)).toEqual(
        expect.arrayContaining(['=1+1', '<b>bold</b>']),
      );
      expect(projects.some(({ ownerId }) => ownerId === null)).toBe(true);
      expect(projects.some(({ invoiceProfileId }) => invoiceProfileId === null)).toBe(true);
      expect(
        tariffs.some(
          ({ isDemo, validTo }) => isDemo && Date.parse(validTo) - Date.parse(now) === 86_400_000,
        ),
      ).toBe(true);
      expect(orders.some(({ status, dueAt }) => status === 'waiting-payment' && dueAt < now)).toBe(
        true,
      );
      expect(orders.some(({ status }) => status === 'chargeback')).toBe(true);
      expect(orders.some(({ billing }) => billing.ic === '00006947')).toBe(true);
      expect(orders.find(({ billing }) => billing.country === 'SK').lines[0].vatRate).toBe(0);
    });
  },
);
