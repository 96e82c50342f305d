import type { Operation } from '../../contract/operations';
import type { Service } from '../services';
import type { Client } from './client';
import type { Exchange } from './exchange';
import type { Evidence } from './jobs/rules';
import type { Session } from './session';
import type { Settings } from './settings';

/** What the checks of one run share. */
export interface Run extends Evidence {
  settings: Settings;
  client: Client;
  session: Session;
  /** Each read's first answer, which also supplies ids to the reads that it links to. */
  samples: Map<Operation, Promise<Exchange>>;
  /** The services that have answered, and the failures that may only mean a wrong service address. */
  located: Set<Service>;
  unlocated: Exchange[];
}
