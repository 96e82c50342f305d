import type { ZodType } from 'zod';

import type { StaffMember } from '@/api/generated/model';

import type { Store } from './store';
import type { Input } from './validation';

/** One request, already admitted and validated, as a handler sees it. */
export interface Call {
  store: Store;
  now: Date;
  /** Absent where an operation needs no token. Signing in sets it, for the audit log. */
  staff: StaffMember | undefined;
  bearer: string | undefined;
  /** The `{id}` of the path. */
  id: number;
  /** Any other parameter of the path. */
  path: (name: string) => string;
  /** These take the operation's generated schema, which gives the value its type. */
  query: <Value>(schema: ZodType<Value>) => Value;
  body: <Value>(schema: ZodType<Value>) => Value;
}

export const createCall = (
  context: Pick<Call, 'store' | 'now' | 'staff' | 'bearer'>,
  input: Input,
): Call => ({
  ...context,
  id: Number(input.path.id),
  path: (name) => String(input.path[name]),
  query: (schema) => schema.parse(input.query),
  body: (schema) => schema.parse(input.body),
});

export const staffNameOf = ({
  staff,
}: {
  staff: Pick<StaffMember, 'name' | 'surname'> | undefined;
}) => staff && `${staff.name} ${staff.surname}`;
