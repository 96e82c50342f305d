import { styleText } from 'node:util';

import { type Finding, GRADES } from '../outcomes';
import type { OperationReport } from '../report';
import { fieldNameOf } from '../shapes';
import { groupBy, indent, labelled, WIDTH } from './layout';

const MOST_NAMED = 6;
const LONGEST_NOTE = 60;

export const describeFinding = (
  check: string,
  { at, count, expected, received, curl }: Finding,
) => [
  `${check}: ${at}${count > 1 ? `, and ${count - 1} more like it` : ''}`,
  `  expected  ${expected}`,
  `  received  ${received}`,
  `  ${curl}`,
];

/** Leaves out missing assumed operations and parameters, which have their own sections. */
const findingsOf = (operations: OperationReport[]) =>
  operations.flatMap((operation) =>
    operation.checks
      .filter(({ status }) => status !== 'missing')
      .flatMap(({ name, findings = [] }) =>
        findings.map((finding) => ({ operation, name, finding })),
      ),
  );

type Entry = ReturnType<typeof findingsOf>[number];

/** A key that groups the same fault across operations. A wrong status is grouped without its body. */
function kindOf({ name, finding: { at, expected, received } }: Entry) {
  if (at === 'error body') return at;
  if (at === 'status') return [name, expected, parseInt(received) || received].join();
  return [name, fieldNameOf(at).split('.').at(-1), expected].join();
}

function nameOperations(entries: Entry[]) {
  const ids = [...new Set(entries.map(({ operation }) => operation.id))];
  const rest = ids.length - MOST_NAMED;
  return rest > 1 ? `${ids.slice(0, MOST_NAMED).join(', ')} and ${rest} more` : ids.join(', ');
}

/** The findings that block or degrade, worst first. A fault shared by operations is printed once. */
export function listFindings(operations: OperationReport[]) {
  const entries = GRADES.filter((grade) => grade !== 'note').flatMap((grade) =>
    findingsOf(operations).filter(({ finding }) => finding.grade === grade),
  );
  return groupBy(entries, kindOf).flatMap(([{ operation, name, finding }, ...alike], index) => {
    const { id, method, path } = operation;
    const grade = styleText(finding.grade === 'blocks' ? 'red' : 'yellow', finding.grade);
    const others = alike.filter((entry) => entry.operation !== operation);
    return [
      ...(index > 0 ? [''] : []),
      `${grade}  ${id}  ${method} ${path}`,
      ...indent(describeFinding(name, finding)),
      ...(others.length > 0 ? labelled('    also in   ', nameOperations(others), WIDTH) : []),
    ];
  });
}

export function listNotes(operations: OperationReport[]) {
  const entries = findingsOf(operations).filter(({ finding }) => finding.grade === 'note');
  return groupBy(entries, kindOf).flatMap((alike) => {
    const { name, finding } = alike[0];
    const { at, expected, received } = finding;
    const place = name === 'answer' || at === 'error body' ? at : `${name}: ${at}`;
    const start = received.length > LONGEST_NOTE ? `${received.slice(0, LONGEST_NOTE)}…` : received;
    return [
      `${place}: expected ${expected}, received ${start}`,
      ...labelled('  in ', nameOperations(alike), WIDTH),
    ];
  });
}
