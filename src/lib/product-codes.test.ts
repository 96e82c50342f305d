import { readdirSync } from 'node:fs';

import { expect, test } from 'vitest';

import { findCodeFault } from './product-codes';

test('every page beside a product is refused as a code', () => {
  const pages = readdirSync('src/routes/_app/validation/products')
    .map((file) => file.replace('.tsx', ''))
    .filter((name) => !['$id', 'index'].includes(name));
  expect(pages).toContain('pricing-levels');
  expect(pages.filter((name) => findCodeFault(name) !== 'code_reserved')).toEqual([]);
});

test.each(['42', '1e5', 'Web', 'web pro', 'web/pro', 'žluťoučký', ''])('%j is no code', (code) => {
  expect(findCodeFault(code)).toBe('code_format');
});

test.each(['web_pro', 'api-5k', 'x'])('%j is a code', (code) => {
  expect(findCodeFault(code)).toBeUndefined();
});
