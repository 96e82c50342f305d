import type { Operation } from '../../mocks/contract';
import { mergeRows, type Violation } from '../../mocks/violations';

export interface Finding extends Violation {
  /** How many rows of the answer have this fault. */
  count: number;
  curl: string;
}

export type Outcome =
  | { status: 'passed' }
  | { status: 'failed'; findings: Finding[] }
  | { status: 'skipped'; reason: string }
  | { status: 'missing' };

export type Check = Outcome & { name: string };

/** Thrown anywhere below a check to end it. Any other error ends the run. */
export class Verdict extends Error {
  readonly outcome: Outcome;

  constructor(outcome: Outcome) {
    super(outcome.status);
    this.outcome = outcome;
  }
}

export const skipped = (reason: string) => new Verdict({ status: 'skipped', reason });

export const missing = () => new Verdict({ status: 'missing' });

export const failed = ({ curl }: { curl: string }, ...violations: Violation[]) =>
  new Verdict({
    status: 'failed',
    findings: mergeRows(violations).map((violation) => ({ ...violation, curl })),
  });

/** For work whose verdict is recorded elsewhere. */
export function ignoreVerdict(error: unknown) {
  if (!(error instanceof Verdict)) throw error;
  return undefined;
}

/** Runs checks, and keeps how each one ended. */
export class Ledger {
  readonly #checks = new Map<Operation, Check[]>();

  checksOf(operation: Operation) {
    return this.#checks.get(operation) ?? [];
  }

  record(operation: Operation, name: string, outcome: Outcome) {
    this.#checks.set(operation, [...this.checksOf(operation), { name, ...outcome }]);
  }

  replace(operation: Operation, name: string, outcome: Outcome) {
    this.#checks.set(operation, [{ name, ...outcome }]);
  }

  async check(operation: Operation, name: string, probe: () => unknown) {
    try {
      await probe();
      this.record(operation, name, { status: 'passed' });
    } catch (error) {
      if (!(error instanceof Verdict)) throw error;
      this.record(operation, name, error.outcome);
    }
  }
}
