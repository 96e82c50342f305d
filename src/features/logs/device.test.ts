import { expect, test } from 'vitest';

import { deviceName } from './device';

test.each([
  [
    'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/141.0.0.0 Safari/537.36',
    'Chrome 141, macOS',
  ],
  [
    'Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1',
    'Safari 18, iOS',
  ],
  ['Chrome on Windows', 'Chrome on Windows'],
  ['curl/8.5.0', 'curl/8.5.0'],
  [undefined, undefined],
])('%s is named %s', (device, name) => {
  expect(deviceName(device)).toBe(name);
});
