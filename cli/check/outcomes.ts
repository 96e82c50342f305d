import type { Operation } from '../../contract/operations';
import { mergeRows, type Violation } from '../../contract/violations';

/** Worst first: a job cannot be done, a job works with less, or the console copes. */
export const GRADES = ['blocks', 'degrades', 'note'] as const;
export type Grade = (typeof GRADES)[number];

/** What a fault means for staff. */
export interface Harm {
  grade: Grade;
  /** Any fault can be fixed in the server. `adapter` means that an adapter may fix it too. */
  fix: 'server' | 'adapter';
  /** The text for the table of jobs. Without it, the fault affects no job. */
  cause?: string;
}

export type Fault = Violation & Harm;

export interface Finding extends Fault {
  /** How many rows of the answer have this fault. */
  count: number;
  curl: string;
}

/** `missing`: something assumed is absent. `lacks`: its name for config.json, if the absence is proven. */
export type Outcome =
  | { status: 'passed' | 'failed' | 'missing'; findings?: Finding[]; lacks?: string }
  | { status: 'skipped'; reason: string; findings?: never; lacks?: never };

export type Check = Outcome & { name: string };

export const NOTE: Harm = { grade: 'note', fix: 'server' };
export const DEGRADES: Harm = { grade: 'degrades', fix: 'server' };

/** Thrown inside a check to end it with an outcome. Any other error ends the run. */
export class Verdict extends Error {
  readonly outcome: Outcome;

  constructor(outcome: Outcome) {
    super(outcome.status);
    this.outcome = outcome;
  }
}

export const skipped = (reason: string) => new Verdict({ status: 'skipped', reason });

export const failed = ({ curl }: { curl: string }, ...faults: Fault[]) =>
  new Verdict({
    status: 'failed',
    findings: mergeRows(faults).map((fault) => ({ ...fault, curl })),
  });

/** The server does not have an operation, or a part of a list. */
export const lacking = (
  { outcome }: Verdict,
  { isAssumed, name }: { isAssumed: boolean; name: string | undefined },
) =>
  new Verdict({
    status: isAssumed ? 'missing' : 'failed',
    findings: outcome.findings,
    lacks: name,
  });

/** A `catch` handler for work whose verdict another check records. */
export function ignoreVerdict(error: unknown) {
  if (!(error instanceof Verdict)) throw error;
  return undefined;
}

/** Runs checks, and keeps how each one ended. */
export class Ledger {
  readonly #checks = new Map<string, Check[]>();

  checksOf({ id }: Pick<Operation, 'id'>) {
    return this.#checks.get(id) ?? [];
  }

  record(operation: Operation, name: string, outcome: Outcome) {
    this.#checks.set(operation.id, [...this.checksOf(operation), { name, ...outcome }]);
  }

  replace(operation: Operation, name: string, outcome: Outcome) {
    this.#checks.set(operation.id, [{ name, ...outcome }]);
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
