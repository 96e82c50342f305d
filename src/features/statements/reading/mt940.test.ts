import iconv from '@vscode/iconv-lite-umd';
import { expect, test } from 'vitest';

import { readFile } from '@/testing/read-statement';

const HEAD = [':20:VYPIS', ':25:0800/2000145399', ':28C:7/1'];
const fileOf = (closing, ...lines) =>
  [...HEAD, ':60F:C260719CZK100,', ...lines, `:62F:C260720CZK${closing}`, '-'].join('\r\n');
const read = async (closing, ...lines) => (await readFile(fileOf(closing, ...lines))).statement;
const CREDIT = ':61:2607200720CK50,NTRFNONREF//7001234567';

test.each([
  [
    'numbered, and wrapped inside the symbol',
    [
      ':86:020?00PLATBA?20KS:308?21VS:00',
      '42?22.?230100/123456789?25Záloha?300100?31123456789?32Jan Rys',
    ],
    { symbol: '42', name: 'Jan Rys', message: 'Záloha', account: '123456789/0100' },
  ],
  [
    'numbered, with a name that fills two subfields',
    [':86:010~22VS:42~32Sklenářství Vondráček a syn~33ové~38CZ6508000000192000145399'],
    { symbol: '42', name: 'Sklenářství Vondráček a synové', account: 'CZ6508000000192000145399' },
  ],
  [
    'numbered, with the name first',
    [':86:111?00RYS JAN?20ZAUCT.PLATBA?21000000-0123456789/0100', '?22VS:42?23SS:?25Tarif?29VS:7'],
    { symbol: '42', name: 'RYS JAN', message: 'Tarif', account: '000000-0123456789/0100' },
  ],
  [
    'padded past the line’s width',
    [`${':86:020?00PLATBA'.padEnd(59, '0')}?32Jan `, 'a Rysová'],
    { name: 'Jana Rysová' },
  ],
  [
    'coded',
    [':86:/TRTP/SEPA/IBAN/NL91ABNA0417164300/NAME/Jan Rys/REMI/Plan VS 42/EREF/NOTPROVIDED'],
    { symbol: '42', name: 'Jan Rys', message: 'Plan VS 42', account: 'NL91ABNA0417164300' },
  ],
  ['free', [':86:Tarif od 10', ':30: VS:42'], { symbol: '42', message: 'Tarif od 10 :30: VS:42' }],
  ['missing', [], { symbol: undefined, name: '', message: '' }],
])('details that are %s', async (_, details, movement) => {
  expect(await read('150,00', CREDIT, ...details)).toMatchObject({
    sources: [{ format: 'MT940', bank: 'Česká spořitelna' }],
    movements: [{ line: 5, day: '2026-07-20', minorAmount: 5000, currency: 'CZK', ...movement }],
    faults: [],
    imbalances: [],
  });
});

test.each(['cp852', 'windows-1250', 'utf-8'])('a file in %s', async (encoding) => {
  const file = fileOf('150,', CREDIT, ':86:020?25Předplatné na září?32Květinářství Růžička');
  expect((await readFile(iconv.encode(file, encoding))).statement.movements).toMatchObject([
    { name: 'Květinářství Růžička', message: 'Předplatné na září' },
  ]);
});

test('the booking day may lie in another year than the value date', async () => {
  const { movements } = await read(
    '103,',
    ...['2701021231', '2612310102', '2607200000'].map((dates) => `:61:${dates}C1,NMSC`),
  );
  expect(movements.map(({ day }) => day)).toEqual(['2026-12-31', '2027-01-02', '2026-07-20']);
});

test('an interim report in a SWIFT envelope has no balances, and may expect money', async () => {
  const file =
    '{1:F01BANK}{2:O942}{4::20:AVIZO\n:25:1\n:34F:EURD0,\n:61:260720CR5,5NTRF\n:61:260720EC7,NTRF\n:86:Soon\n-}{5:}';
  expect((await readFile(file)).statement).toMatchObject({
    sources: [{ format: 'MT942' }],
    movements: [
      { minorAmount: 550, currency: 'EUR', mark: undefined },
      { minorAmount: 700, mark: 'pending', message: 'Soon' },
    ],
  });
});

test('a bank reference that returns every day does not make two transfers one', async () => {
  const keyOn = async (day) =>
    (await read('150,', `:61:${day}C50,NTRF//SEPA-CREDIT`)).movements[0].key;
  expect(await keyOn('260720')).not.toBe(await keyOn('260721'));
});

test('a damaged movement is named, and a file that is cut short is refused', async () => {
  expect(await read('150,', ':61:2607X', ':86:VS:7', CREDIT)).toMatchObject({
    faults: [{ line: 5, code: 'record' }],
    movements: [{ line: 7, symbol: undefined }],
  });
  const cut = fileOf('150,', CREDIT).split(':62F:')[0];
  expect((await readFile(cut)).refusal).toMatchObject({ code: 'no_closing', line: 4 });
});
