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

const indent = (lines: string[], by = '  ') => lines.map((line) => line && by + line);

function wrap(items: string[]) {
  const lines: string[] = [];
  for (const word of items.join(', ').split(' ')) {
    const last = lines.at(-1);
    if (last && last.length + word.length < WIDTH - 4) lines.splice(-1, 1, `${last} ${word}`);
    else lines.push(word);
  }
  return lines;
}

const section = (title: string, lines: string[]) =>
  lines.length > 0 ? [styleText('bold', title), '', ...indent(lines), ''] : [];

function listFindings({ id, method, path, checks }: OperationReport) {
  const findings = checks.flatMap((check) =>
    check.status === 'failed'
      ? check.findings.map((finding) => describeFinding(check.name, finding))
      : [],
  );
  if (findings.length === 0) return [];
  return [`${styleText('red', id)}  ${method} ${path}`, ...indent(findings.flat()), ''];
}

function listMissing(operations: OperationReport[]) {
  const absent = operations.filter(({ status }) => status === 'missing');
  const width = Math.max(...absent.map(({ id }) => id.length));
  return absent.map(({ id, summary }) => `${id.padEnd(width)}  ${summary}`);
}

/** By reason, because one reason often holds for dozens of operations. */
function listSkipped(operations: OperationReport[]) {
  const byReason = new Map<string, string[]>();
  for (const { id, status, checks } of operations) {
    const skips = checks.filter((check) => check.status === 'skipped');
    for (const reason of new Set(skips.map((check) => check.reason))) {
      const names = skips.filter((check) => check.reason === reason).map(({ name }) => name);
      const item = status === 'skipped' ? id : `${id} (${names.join(', ')})`;
      byReason.set(reason, [...(byReason.get(reason) ?? []), item]);
    }
  }
  return [...byReason].flatMap(([reason, items]) => [
    styleText('yellow', reason),
    ...indent(wrap(items)),
  ]);
}

export function toText({ compatible, services, summary, operations }: Report) {
  const { passed, partial, failed, missing, skipped } = summary;
  const verdict = compatible
    ? styleText('green', `${services.api} is compatible, as far as it was checked.`)
    : styleText(
        'red',
        `${services.api} ${failed > 0 ? 'breaks the contract' : 'lacks assumed operations'}.`,
      );
  // The findings come last, where a terminal stops scrolling.
  return [
    ...section('Skipped', listSkipped(operations)),
    ...section('Features that the server does not offer yet', listMissing(operations)),
    ...section('Findings', operations.flatMap(listFindings).slice(0, -1)),
    `Operations: ${passed} passed, ${partial} partly checked, ${failed} failed, ${missing} not offered, ${skipped} skipped.`,
    verdict,
  ].join('\n');
}
