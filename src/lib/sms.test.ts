import { expect, test } from 'vitest';

import { measureSms } from './sms';

test.each([
  ['nothing', '', 0, 160],
  ['160 plain characters', 'a'.repeat(160), 1, 0],
  ['161', 'a'.repeat(161), 2, 145],
  ['307', 'a'.repeat(307), 3, 152],
  ['é, which the alphabet has', 'é'.repeat(160), 1, 0],
  ['70 with a ř', `ř${'a'.repeat(69)}`, 1, 0],
  ['71 with a ř', `ř${'a'.repeat(70)}`, 2, 63],
  ['a euro sign, which takes two', `€${'a'.repeat(159)}`, 2, 145],
  ['a euro sign on the border of two parts', `${'a'.repeat(152)}€${'a'.repeat(152)}`, 3, 152],
  ['an emoji, which takes two', '🙂'.repeat(35), 1, 0],
  ['a backtick, which the alphabet lacks', '`', 1, 69],
])('%s', (_name, text, parts, left) => {
  expect(measureSms(text)).toMatchObject({ parts, left });
});
