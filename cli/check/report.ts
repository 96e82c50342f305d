import { operations } from '../../contract/operations';
import { conceal } from '../conceal';
import { judgeJobs } from './jobs/judge';
import { lacksOf } from './lacks';
import type { Check } from './outcomes';
import type { Run } from './run';

export type Report = ReturnType<typeof toReport>;
export type OperationReport = Report['operations'][number];

/** An operation has passed only if all of its checks did. */
function statusOf(checks: Check[]) {
  const first = checks[0]?.status;
  if (checks.some(({ status }) => status === 'failed')) return 'failed';
  if (first === 'missing' || first === 'skipped') return first;
  return checks.every(({ status }) => status === 'passed') ? 'passed' : 'partial';
}

/** Hides the secrets, and lets a check pass with its notes unless the run is strict. */
function present(check: Check, secrets: Set<string>, strict: boolean): Check {
  if (check.status === 'skipped') return { ...check, reason: conceal(check.reason, secrets) };
  if (!check.findings) return check;
  const findings = check.findings.map((finding) => ({
    ...finding,
    at: conceal(finding.at, []),
    expected: conceal(finding.expected, secrets),
    received: conceal(finding.received, secrets),
  }));
  const isExcused =
    check.status === 'failed' && !strict && findings.every(({ grade }) => grade === 'note');
  return { ...check, findings, status: isExcused ? 'passed' : check.status };
}

/** The report's data, which every output format renders. */
export function toReport(run: Run) {
  const { client, session, ledger, settings } = run;
  const { strict = false } = settings;
  const tried = operations
    .filter((operation) => ledger.checksOf(operation).length > 0)
    .sort((a, b) => a.area.localeCompare(b.area, 'en') || a.id.localeCompare(b.id, 'en'));
  const checked = tried.map((operation) => {
    const { id, area: tag, method, path, summary, origin } = operation;
    const checks = ledger
      .checksOf(operation)
      .map((check) => present(check, session.secrets, strict));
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
  const jobs = judgeJobs(run).map((job) => ({
    ...job,
    causes: job.causes.map((cause) => ({ ...cause, text: conceal(cause.text, session.secrets) })),
  }));

  const isChecked = summary.skipped < checked.length;
  const lacksAssumed = checked.some(({ checks }) =>
    checks.some(({ status }) => status === 'missing'),
  );
  return {
    compatible: isChecked && summary.failed === 0 && !(strict && lacksAssumed),
    strict,
    services: client.services,
    summary,
    jobs,
    lacks: tried.flatMap((operation) => lacksOf(operation, ledger.checksOf(operation))),
    operations: checked,
  };
}
