import { createHash } from 'node:crypto';

import { expect, test } from 'vitest';

import { fromBase64, hashOf, toBase64 } from './bytes';

test("hashes and base64 equal Node's, which older state files hold", () => {
  expect(hashOf('Žluťoučký')).toBe(createHash('sha256').update('Žluťoučký').digest('hex'));
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  expect(toBase64(bytes)).toBe(Buffer.from(bytes).toString('base64'));
  expect(fromBase64(toBase64(bytes))).toEqual(bytes);
});
