import { styleText } from 'node:util';

import type { Cause } from '../jobs/rules';
import type { Report } from '../report';
import { groupBy, wrap } from './layout';

const COLORS = {
  works: 'green',
  'works with less': 'yellow',
  blocked: 'red',
  'not tried': 'dim',
  'not judged': 'dim',
} as const;

const TABLE_WIDTH = 120;
const STATUS_WIDTH = 'works with less*'.length + 2;
const FIX_WIDTH = 'adapter'.length + 2;
/** An operation's id, and what is wrong with it. */
const ABOUT_OPERATION = /^([a-z]+[A-Z]\w*):? (.*)/;

/** One line for the operations that have the same fault. */
const mergeCauses = (causes: Cause[]) =>
  groupBy(causes, ({ text, fix }) => `${fix} ${ABOUT_OPERATION.exec(text)?.[2] ?? text}`).map(
    (alike) => {
      const [first] = alike;
      if (alike.length === 1) return first;
      const ids = alike.map(({ text }) => ABOUT_OPERATION.exec(text)?.[1]).join(', ');
      const fault = ABOUT_OPERATION.exec(first.text)?.[2]?.replace(/^is /, '');
      return { ...first, text: `${ids}: ${fault}` };
    },
  );

export function listJobs({ jobs }: Report) {
  const judged = jobs.filter(({ status }) => status !== 'not judged');
  const nameWidth = Math.max(...judged.map(({ name }) => name.length)) + 2;
  const before = nameWidth + STATUS_WIDTH;

  const rows = judged.flatMap(({ name, status, causes, untriedWrites }) => {
    const [first = '', ...others] = mergeCauses(causes).flatMap(({ text, fix = '' }) =>
      wrap(text, TABLE_WIDTH - before - FIX_WIDTH).map(
        (line, index) => (index === 0 ? fix : '').padEnd(FIX_WIDTH) + line,
      ),
    );
    const result = status + (untriedWrites.length > 0 ? '*' : '');
    const gap = first && ' '.repeat(STATUS_WIDTH - result.length);
    return [
      name.padEnd(nameWidth) + styleText(COLORS[status], result) + gap + first,
      ...others.map((line) => ' '.repeat(before) + line),
    ];
  });

  const head = `${'Job'.padEnd(nameWidth)}${'Result'.padEnd(STATUS_WIDTH)}${'Fix in'.padEnd(FIX_WIDTH)}Cause`;
  const notes = [
    judged.some(({ untriedWrites }) => untriedWrites.length > 0) &&
      '* Its reads were checked, but not all of its writes. They need --write, and most need --fixtures.',
    judged.some(({ causes }) => causes.some(({ fix }) => fix === 'adapter')) &&
      'An adapter helps if the server has the call or the value in another form. A change to the server always does.',
    ...groupBy(
      jobs.filter((job) => !judged.includes(job)),
      ({ causes }) => causes[0]?.text ?? '',
    ).map((alike) => `Not judged (${alike.length}): ${alike[0].causes[0]?.text}.`),
  ].filter((note) => note !== false);
  if (rows.length === 0) return notes;
  return [head, ...rows, ...(notes.length > 0 ? ['', ...notes] : [])];
}
