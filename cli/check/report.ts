import { operations } from '../../mocks/contract';
import { conceal } from '../conceal';
import type { Check } from './outcomes';
import type { Run } from './run';

export type Report = ReturnType<typeof toReport>;
export type OperationReport = Report['operations'][number];

/** An operation has passed only if all of its checks ran. */
function statusOf(checks: Check[]) {
  const has = (status: Check['status']) => checks.some((check) => check.status === status);
  if (has('failed')) return 'failed';
  if (has('missing')) return 'missing';
  if (checks[0]?.status === 'skipped') return 'skipped';
  return has('skipped') ? 'partial' : 'passed';
}

function concealIn(check: Check, secrets: Set<string>): Check {
  if (check.status === 'skipped') return { ...check, reason: conceal(check.reason, secrets) };
  if (check.status !== 'failed') return check;
  const findings = check.findings.map((finding) => ({
    ...finding,
    expected: conceal(finding.expected, secrets),
    received: conceal(finding.received, secrets),
  }));
  return { ...check, findings };
}

/** What every format is written from. */
export function toReport({ client, session, ledger, settings }: Run) {
  const checked = operations
    .filter((operation) => ledger.checksOf(operation).length > 0)
    .sort((a, b) => a.area.localeCompare(b.area, 'en') || a.id.localeCompare(b.id, 'en'))
    .map((operation) => {
      const { id, area: tag, method, path, summary, origin } = operation;
      const checks = ledger.checksOf(operation).map((check) => concealIn(check, session.secrets));
      return { id, tag, method, path, summary, origin, status: statusOf(checks), checks } as const;
    });
  const count = (status: ReturnType<typeof statusOf>) =>
    checked.filter((operation) => operation.status === status).length;
  const summary = {
    passed: count('passed'),
    partial: count('partial'),
    failed: count('failed'),
    missing: count('missing'),
    skipped: count('skipped'),
  };

  const { strict = false } = settings;
  const isChecked = summary.skipped < checked.length;
  const isCompatible = isChecked && summary.failed === 0 && !(strict && summary.missing > 0);
  return {
    compatible: isCompatible,
    strict,
    services: client.services,
    summary,
    operations: checked,
  };
}
