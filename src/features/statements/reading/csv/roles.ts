export const ROLES = [
  'day',
  'amount',
  'debit',
  'symbol',
  'currency',
  'bankId',
  'name',
  'account',
  'bankCode',
  'message',
  'type',
  'status',
] as const;

export type Role = (typeof ROLES)[number];

/** The column id for each role. */
export type Mapping = Partial<Record<Role, string>>;

/** The mappings that staff chose, keyed by the layout's signature. */
export type SavedMappings = Record<string, Mapping>;
