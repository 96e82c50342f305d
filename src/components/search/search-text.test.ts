import { expect, test } from 'vitest';

import { toSearchText } from './search-text';

test.each([
  ['fa_202600042.pdf', '202600042'],
  ['C:\\Users\\Jana\\Downloads\\FA_ZF2026100042 (2).PDF', 'ZF2026100042'],
  [' 251\u00a0238 91\n', '25123891'],
  ['"C:\\a\\fa_202600042.pdf"', '202600042'],
  ['00420 777 123 456', '+420777123456'],
  ['00006947', '00006947'],
  ['+420 777 123 456', '+420777123456'],
  ['https://www.firma.example/kosik?id=1', 'firma.example'],
  ['  Jiří   Dvořák ', 'Jiří Dvořák'],
  ['fa_nda@firma.example', 'fa_nda@firma.example'],
])('%j is searched as %j', (pasted, searched) => {
  expect(toSearchText(pasted)).toBe(searched);
});
