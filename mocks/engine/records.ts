import type { LogEntry, StaffMember } from '@/api/generated/model';

/** The sandbox gives every record an id, even where the contract makes it optional. */
export type Stored<Wire> = Wire & { id: number };

/**
 * Each collection's record type: the contract's, plus any server-only fields. These are the
 * ones that the engine reads. An area adds its own with `declare module` in its `area.ts`.
 */
export interface Records {
  roles: { id: number; key: string; name: string; capabilities: string[] };
  staff: Omit<StaffMember, 'roleName' | 'capabilities'> & {
    /** Absent for those who sign in with Google. */
    passwordHash?: string;
    credentialsSetAt?: string;
  };
  sessions: {
    id: number;
    staffId: number;
    accessToken: string;
    accessExpiresAt: number;
    refreshToken: string;
    replaced?: { refreshToken: string; goodUntil: number };
  };
  /** `subjects` names the records whose history the entry is a part of, such as `projects/42`. */
  logs: Stored<LogEntry> & { subjects?: string[] };
  /** The recent writes that came with an `Idempotency-Key`. `request` is a hash. */
  keyedWrites: { id: number; key: string; staffId?: number; request: string; answer?: string };
  /** The highest deleted id of a collection, so that `insert` does not reuse it. */
  spentIds: { id: number; collection: string; spent: number };
}

export type CollectionName = keyof Records;

export type Collections = { [Name in CollectionName]: readonly Records[Name][] };

/** One record that a write created, updated or deleted. */
export interface Change {
  collection: CollectionName;
  id: number;
  before?: object;
  after?: object;
}
