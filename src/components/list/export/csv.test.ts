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
      expect(cell.replaceAll('\t', '')).toBe(typed.replaceAll('\t', ''));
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

test('no formula starts when Excel splits at the other separator', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@;,"\r\n 1a') });
  await fc.assert(
    fc.asyncProperty(text, fc.constantFrom('en', 'cs'), async (typed, language) => {
      const file = writeCsv({ headers: ['a', 'b'], rows: [['first', typed]], language });
      // The quote opens in mid-cell, so it protects nothing.
      const cells = (await file.text()).split(language === 'cs' ? /[,\r\n]/ : /[;\r\n]/);
      expect(cells.filter((cell) => /^[ "]*[=+\-@]/.test(cell))).toEqual([]);
    }),
    { seed: 1, numRuns: 500, examples: [['Firma;=1+1;x', 'en']] },
  );
  expect((await roundTrip('Firma;=1+1;x', 'en'))[0]).toBe('Firma;\t=1+1;x');
  expect((await roundTrip('Firma;=1+1;x', 'cs'))[0]).toBe('Firma;=1+1;x');
});
