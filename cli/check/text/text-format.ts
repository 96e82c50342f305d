import { styleText } from 'node:util';

import { MOST_ROWS } from '@/api/lists/paging';

import type { Check } from '../outcomes';
import type { OperationReport, Report } from '../report';
import { listFindings, listNotes } from './findings';
import { listJobs } from './jobs';
import { groupBy, indent, labelled, section, WIDTH, wrap } from './layout';

/** More operations than this under one reason are only counted. */
const MOST_NAMED = 12;

/** `sort=a`, `sort=b` and `filter[c]` read `sort by a, b; filter by c`. */
function nameParts(checks: Check[]) {
  const parts = checks.map(({ name }) => /^(sort|filter)[=[](\w+)/.exec(name) ?? [name, name]);
  return groupBy(parts, ([, kind = '']) => kind)
    .map((alike) => {
      const [, kind, key] = alike[0];
      return key ? `${kind} by ${alike.map((part) => part[2]).join(', ')}` : kind;
    })
    .join('; ');
}

/**
 * The unsupported assumed searches, sorts and filters. Those that the console does itself are only
 * counted.
 */
function listIgnored(operations: OperationReport[]) {
  const lists = operations
    .filter(({ status }) => status !== 'missing')
    .map(({ id, checks }) => {
      const ignored = checks.filter(({ status }) => status === 'missing');
      const withheld = ignored.filter(({ findings }) => findings?.[0]?.grade !== 'note');
      return { id, withheld, madeUpFor: ignored.length - withheld.length };
    });
  const losing = lists.filter(({ withheld }) => withheld.length > 0);
  const width = Math.max(...losing.map(({ id }) => id.length)) + 2;
  const madeUpFor = lists.reduce((sum, list) => sum + list.madeUpFor, 0);
  return [
    ...(madeUpFor > 0
      ? [
          `The console does ${madeUpFor} of them itself, while a list has at most ${MOST_ROWS} rows.`,
        ]
      : []),
    ...(losing.length > 0 ? ['It withholds these:'] : []),
    ...indent(
      losing.flatMap(({ id, withheld }) => labelled(id.padEnd(width), nameParts(withheld), WIDTH)),
    ),
  ];
}

function listMissing(operations: OperationReport[]) {
  const absent = operations.filter(({ status }) => status === 'missing');
  return groupBy(absent, ({ origin }) => origin).flatMap((alike) =>
    labelled(
      alike[0].origin === 'assumed' ? 'assumed       ' : 'guessed path  ',
      alike.map(({ id }) => id).join(', '),
      WIDTH - 2,
    ),
  );
}

/** Grouped by reason, since one reason often applies to dozens of operations. */
function listSkipped(operations: OperationReport[]) {
  const skips = operations.flatMap(({ id, checks }) =>
    checks.flatMap((check) => (check.status === 'skipped' ? { id, ...check } : [])),
  );
  return groupBy(skips, ({ reason }) => reason).flatMap((alike) => {
    const items = groupBy(alike, ({ id }) => id).map((own) => {
      const names = own.map(({ name }) => name);
      return names.includes('answer') ? own[0].id : `${own[0].id} (${names.join(', ')})`;
    });
    const named = items.length > MOST_NAMED ? `${items.length} operations` : items.join(', ');
    return wrap(`${named}: ${alike[0].reason}`, WIDTH - 4).map((line, index) =>
      index === 0 ? line : `  ${line}`,
    );
  });
}

function listLacks({ lacks }: Report) {
  const names = lacks.map((name) => `"${name}"`).join(', ');
  return names ? ['"lacks": [', ...indent(wrap(names, WIDTH - 4)), ']'] : [];
}

function verdictOf({ compatible, services: { api }, summary, operations }: Report) {
  if (compatible) return styleText('green', `${api} is compatible, as far as it was checked.`);
  if (summary.failed > 0) return styleText('red', `${api} breaks the contract.`);
  if (summary.skipped === operations.length) return styleText('red', 'Nothing could be checked.');
  return styleText('red', `${api} lacks assumed operations or parameters.`);
}

function countJobs({ jobs }: Report) {
  const counts = ['works', 'works with less', 'blocked', 'not tried'].map((status) => {
    const count = jobs.filter((job) => job.status === status).length;
    return `${count} ${count === 1 ? status : status.replace('works', 'work')}`;
  });
  return jobs.every(({ status }) => status === 'not judged') ? [] : [`Jobs: ${counts.join(', ')}.`];
}

export function toText(report: Report) {
  const { summary, operations } = report;
  const { passed, partial, failed, missing, skipped } = summary;
  return [
    ...section('Can staff do their work?', listJobs(report)),
    ...section('Findings', listFindings(operations)),
    ...section('Notes, which the console copes with', listNotes(operations)),
    ...section(
      'Assumed searches, sorts and filters that the server ignores or refuses',
      listIgnored(operations),
    ),
    ...section('Operations that the server does not offer yet', listMissing(operations)),
    ...section('Skipped', listSkipped(operations)),
    ...section('For config.json', listLacks(report)),
    ...countJobs(report),
    `Operations: ${passed} passed, ${partial} passed in part, ${failed} failed, ${missing} not offered, ${skipped} skipped.`,
    verdictOf(report),
  ].join('\n');
}
