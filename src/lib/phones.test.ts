import { expect, test } from 'vitest';

import { toPhoneNumber } from './phones';

test.each([
  '+420734382603',
  '(+420) 734 382 603',
  '(00420) 734382603',
  '(734) 382 603',
  '734-382-603',
  '420 734.382.603',
  'tel:+420734382603',
  'Mobil: 734\u00a0382\u2011603,',
  '\u202a+420 734 382 603\u202c',
])('%j is a Czech number', (pasted) => expect(toPhoneNumber(pasted)).toBe('+420734382603'));

test.each(['734 382', '0905 123 456', '734382603 or 734382604'])('%j is refused', (pasted) =>
  expect(toPhoneNumber(pasted)).toBeUndefined(),
);
