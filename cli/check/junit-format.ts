import XmlBuilder from 'fast-xml-builder';

import { describeViolation } from '../../contract/violations';
import { type Check, GRADES } from './outcomes';
import type { OperationReport, Report } from './report';
import { describeFinding } from './text/findings';

function resultOf(check: Check, strict: boolean) {
  if (check.status === 'skipped') return { skipped: { '@_message': check.reason } };
  if (check.status === 'missing') {
    const result = { '@_message': 'The server does not offer this yet.' };
    return strict ? { failure: result } : { skipped: result };
  }
  const { name, status, findings = [] } = check;
  const text = findings.flatMap((finding) => describeFinding(name, finding)).join('\n');
  if (status === 'passed') return text ? { 'system-out': text } : {};
  return {
    failure: {
      '@_type': GRADES.find((grade) => findings.some((finding) => finding.grade === grade)),
      '@_message': findings.map(describeViolation).join('; '),
      '#text': text,
    },
  };
}

function casesOf(operations: OperationReport[], strict: boolean) {
  const cases = operations.flatMap(({ id, tag, checks }) =>
    checks.map((check) => ({
      '@_classname': `${tag}.${id}`,
      '@_name': `${id}: ${check.name}`,
      ...resultOf(check, strict),
    })),
  );
  const totals = {
    '@_tests': cases.length,
    '@_failures': cases.filter(({ failure }) => failure).length,
    '@_skipped': cases.filter((testCase) => 'skipped' in testCase).length,
  };
  return { cases, totals };
}

/** A suite for each tag, and a case for each check. */
export function toJunit({ operations, strict }: Report) {
  const testsuite = [...new Set(operations.map(({ tag }) => tag))].map((name) => {
    const { cases, totals } = casesOf(
      operations.filter(({ tag }) => tag === name),
      strict,
    );
    return { '@_name': name, ...totals, testcase: cases };
  });
  const builder = new XmlBuilder({
    ignoreAttributes: false,
    format: true,
    suppressEmptyNode: true,
  });
  return builder
    .build({
      '?xml': { '@_version': '1.0', '@_encoding': 'UTF-8' },
      testsuites: { '@_name': 'validesk check', ...casesOf(operations, strict).totals, testsuite },
    })
    .trimEnd();
}
