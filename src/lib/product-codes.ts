/** Reserved, because a product's URL holds its code in the same place as these page names. */
const ROUTE_NAMES = [
  'products-list',
  'api-products',
  'web-products',
  'db-products',
  'pricing-levels',
];

export function findCodeFault(code: string) {
  if (!/^[a-z][a-z0-9_-]{0,49}$/.test(code)) return 'code_format';
  return ROUTE_NAMES.includes(code) ? 'code_reserved' : undefined;
}
