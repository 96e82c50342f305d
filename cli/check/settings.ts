import type { LoadedAdapter } from '@/api/adapter';
import type { Config } from '@/lib/config';

import type { Operation } from '../../contract/operations';
import type { ServiceOptions } from '../services';
import type { Fixtures } from './fixtures';

export type Credentials = { email: string; password: string } | { token: string };

/** What one run of the checker is asked to do. */
export interface Settings extends ServiceOptions, Pick<Config, 'area' | 'filterStyle'> {
  credentials: Credentials;
  operations: Operation[];
  /** The console's origin, which CORS must admit. */
  origin?: string;
  /** If absent, nothing is written. If empty, the run writes only to records that it creates. */
  fixtures?: Fixtures;
  adapter?: LoadedAdapter;
  /** Whether a note, or anything assumed that the server lacks, fails the run. */
  strict?: boolean;
  timeoutMs: number;
  concurrency: number;
  onProgress?: (operation: Operation) => void;
  onWait?: (ms: number) => void;
}
