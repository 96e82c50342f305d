import { readSheet } from 'read-excel-file/universal';
import { expect, test } from 'vitest';

import { writeXlsx } from './xlsx';

test('a text is cut to what a cell holds, between whole characters', async () => {
  const texts = [
    'a'.repeat(32_767),
    'b'.repeat(32_768),
    '😀'.repeat(20_000),
    `c${'😀'.repeat(20_000)}`,
  ];
  const file = await writeXlsx({ headers: ['Text'], rows: texts.map((text) => [text]) });
  expect((await readSheet(await file.arrayBuffer())).flat()).toEqual([
    'Text',
    texts[0],
    `${'b'.repeat(32_766)}…`,
    `${'😀'.repeat(16_383)}…`,
    `c${'😀'.repeat(16_382)}…`,
  ]);
});
