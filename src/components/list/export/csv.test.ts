import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';

import { writeCsv } from './csv';

async function roundTrip(text, language = 'cs') {
  const file = writeCsv({ headers: ['a', 'b'], rows: [[text, 'end']], language });
  const delimiter = language === 'cs' ? ';' : ',';
  return Papa.parse(await file.text(), { delimiter, newline: '\r\n' }).data[1];
}

test('any text reads back whole, in one cell, and starts no formula', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@;,"\t\r\n 01eař') });
  await fc.assert(
    fc.asyncProperty(text, fc.constantFrom('en', 'cs'), async (typed, language) => {
      const [cell, end] = await roundTrip(typed, language);
      expect([typed, `\t${typed}`]).toContain(cell);
      expect(cell).not.toMatch(/^[ \r\n]*[=+\-@]/);
      expect(end).toBe('end');
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each(['00123', '1e5', '1.2.', '12/3', '123456789012', '50%'])(
  '"%s" is kept from becoming a number or a date',
  async (text) => {
    expect((await roundTrip(text))[0]).toBe(`\t${text}`);
  },
);

test.each(['2026101500', 'OBJ-1', 'Web Start'])('"%s" needs no guard', async (text) => {
  expect((await roundTrip(text))[0]).toBe(text);
});
