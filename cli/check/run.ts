import type { Operation } from '../../contract/operations';
import type { Service } from '../services';
import type { Client, Exchange } from './client';
import type { Ledger } from './outcomes';
import type { Session } from './session';
import type { Settings } from './settings';

/** What the checks of one run share. */
export interface Run {
  settings: Settings;
  client: Client;
  session: Session;
  ledger: Ledger;
  /** Each read's first answer, which also feeds the reads that it links to. */
  samples: Map<Operation, Promise<Exchange>>;
  /** The services that have answered, and the answers that may only mean a wrong address. */
  located: Set<Service>;
  unlocated: Exchange[];
  /** What the jobs are judged by, beside the ledger. */
  seen: {
    /** The first answers that the console can read, by operation id. */
    answers: Map<string, Exchange>;
    openOrder?: Exchange;
    /** Whether the console can read all the orders. */
    areOrdersFew?: boolean;
  };
}
