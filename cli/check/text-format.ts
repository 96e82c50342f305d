import { styleText } from 'node:util';

import type { Finding } from './outcomes';
import type { OperationReport, Report } from './report';

const WIDTH = 100;

export const describeFinding = (
  check: string,
  { at, count, expected, received, curl }: Finding,
) => [
  `${check}: ${at}${count > 1 ? `, and ${count - 1} more like it` : ''}`,
  `  expected  ${expected}`,
  `  received  ${received}`,
  `  ${curl}`,
];

const indent = (lines: string[]) => lines.map((line) => line && `  ${line}`);

function wrap(items: string[], width: number) {
  const lines: string[] = [];
  for (const word of items.join(', ').split(' ')) {
    const last = lines.at(-1);
    if (last && last.length + word.length < width) lines.splice(-1, 1, `${last} ${word}`);
    else lines.push(word);
  }
  return lines;
}

const section = (title: string, lines: string[]) =>
  lines.length > 0 ? [styleText('bold', title), '', ...indent(lines), ''] : [];

/** A fault in this many operations, such as no CORS at all, has one cause and is told once. */
const WIDESPREAD = 4;

function listFindings(operations: OperationReport[]) {
  const all = operations.flatMap((operation) =>
    operation.checks.flatMap((check) =>
      (check.status === 'failed' ? check.findings : []).map((finding) => {
        const { at, expected, received } = finding;
        // The bodies of two answers with one wrong status differ, and that does not matter.
        const kind = [check.name, at, expected, at === 'status' ? parseInt(received) : received];
        return { operation, kind: kind.join(), lines: describeFinding(check.name, finding) };
      }),
    ),
  );

  const told = all.flatMap((entry) => {
    const alike = all.filter(({ kind }) => kind === entry.kind);
    if (alike.length < WIDESPREAD) return entry;
    if (alike[0] !== entry) return [];
    const others = wrap(
      alike.slice(1).map(({ operation }) => operation.id),
      WIDTH - 16,
    );
    const also = others.map((line, index) => `  ${index === 0 ? 'also in' : '       '}   ${line}`);
    return { ...entry, lines: [...entry.lines, ...also] };
  });

  return operations.flatMap((operation) => {
    const lines = told.flatMap((entry) => (entry.operation === operation ? entry.lines : []));
    if (lines.length === 0) return [];
    const { id, method, path } = operation;
    return [`${styleText('red', id)}  ${method} ${path}`, ...indent(lines), ''];
  });
}

function listMissing(operations: OperationReport[]) {
  const absent = operations.filter(({ status }) => status === 'missing');
  const width = Math.max(...absent.map(({ id }) => id.length));
  return absent.map(({ id, summary }) => `${id.padEnd(width)}  ${summary}`);
}

/** By reason, because one reason often holds for dozens of operations. */
function listSkipped(operations: OperationReport[]) {
  const byReason = new Map<string, string[]>();
  for (const { id, checks } of operations) {
    const skips = checks.filter((check) => check.status === 'skipped');
    for (const reason of new Set(skips.map((check) => check.reason))) {
      const names = skips.filter((check) => check.reason === reason).map(({ name }) => name);
      const item = names.includes('answer') ? id : `${id} (${names.join(', ')})`;
      byReason.set(reason, [...(byReason.get(reason) ?? []), item]);
    }
  }
  return [...byReason].flatMap(([reason, items]) => [
    styleText('yellow', reason),
    ...indent(wrap(items, WIDTH - 4)),
  ]);
}

function verdictOf({ compatible, services: { api }, summary }: Report) {
  if (compatible) return styleText('green', `${api} is compatible, as far as it was checked.`);
  if (summary.failed > 0) return styleText('red', `${api} breaks the contract.`);
  if (summary.missing > 0) return styleText('red', `${api} lacks assumed operations.`);
  return styleText('red', 'Nothing could be checked.');
}

export function toText(report: Report) {
  const { summary, operations } = report;
  const { passed, partial, failed, missing, skipped } = summary;
  // The findings come last, where a terminal stops scrolling.
  return [
    ...section('Skipped', listSkipped(operations)),
    ...section('Features that the server does not offer yet', listMissing(operations)),
    ...section('Findings', listFindings(operations).slice(0, -1)),
    `Operations: ${passed} passed, ${partial} partly checked, ${failed} failed, ${missing} not offered, ${skipped} skipped.`,
    verdictOf(report),
  ].join('\n');
}
