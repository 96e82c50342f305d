// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import * as z from 'zod/mini';

import { storedValue } from './storage';

test('a value is stored with its version, and read back', () => {
  storedValue('size', z.number(), 10).set(25);
  expect(localStorage.getItem('validesk.size')).toBe('{"version":1,"value":25}');
  expect(storedValue('size', z.number(), 10).get()).toBe(25);
});

test.each(['{', '25', '{"version":2,"value":25}', '{"version":1,"value":"many"}'])(
  'the corrupt record %s reads as the fallback, with a warning',
  (record) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
    localStorage.setItem('validesk.size', record);
    expect(storedValue('size', z.number(), 10).get()).toBe(10);
    expect(warn).toHaveBeenCalledOnce();
    warn.mockRestore();
  },
);
