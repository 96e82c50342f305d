import type { Collections } from './records';

export type FontName = 'DejaVuSans' | 'DejaVuSans-Bold';

/** What the sandbox needs from the place where it runs, which is Node or a browser. */
export interface Home {
  /** Without it, the data lives in memory. */
  storage?: {
    read: () => Partial<Collections>;
    write: (collections: Partial<Collections>) => void;
  };
  readFont: (name: FontName) => Promise<Uint8Array>;
}
