import { expect, test } from 'vitest';

import { findIdFaults } from './company-ids';

const faultsOf = (ids) => findIdFaults({ country: 'CZ', ...ids }).map(({ code }) => code);

test.each([
  [{ ic: '25123891', dic: 'CZ25123891' }, []],
  [{ ic: '00006947', dic: 'CZ7001011234' }, []],
  [{ ic: null, dic: '' }, []],
  [{ ic: '12345678' }, ['ic_checksum']],
  [{ ic: '6947', dic: '25123891' }, ['ic_format', 'dic_format']],
  [{ dic: 'CZ12345678901' }, ['dic_format']],
  [{ country: 'SK', ic: '12345678', dic: 'SK2020123456' }, []],
])('%j has the faults %j', (ids, faults) => {
  expect(faultsOf(ids)).toEqual(faults);
});
