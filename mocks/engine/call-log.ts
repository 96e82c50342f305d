import type { Operation } from '../../contract/operations';
import type { Switch } from './switches';

const CALLS_KEPT = 100;

/** One line of the log on `/__sandbox`. It holds no header or body, and so no secret. */
export interface LoggedCall {
  at: Date;
  method: string;
  /** With the query. */
  path: string;
  operation: Pick<Operation, 'id' | 'area'> | undefined;
  /** 0 for a lost answer. */
  status: number;
  position: Switch;
}

/** The newest call comes first. */
export const withCall = (log: LoggedCall[], call: LoggedCall) =>
  [call, ...log].slice(0, CALLS_KEPT);
