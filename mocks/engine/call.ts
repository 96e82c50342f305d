import type { ZodType } from 'zod';

import { LISTINGS } from '@/api/generated/listing-table';
import type { StaffMember } from '@/api/generated/model';
import { type Criterion, type Paging, readCriteria } from '@/api/lists/criteria';
import { isKeyOf } from '@/lib/objects';

import type { Input } from '../../contract/validation';
import type { Area } from './area';
import type { Store } from './store';

/** One request, already admitted and validated, as a handler sees it. */
export interface Call {
  operationId: string;
  areas: Area[];
  store: Store;
  now: Date;
  /** Absent where an operation needs no token. Signing in sets it, for the audit log. */
  staff: StaffMember | undefined;
  bearer: string | undefined;
  /** The `{id}` of the path. */
  id: number;
  /** Any other parameter of the path. */
  path: (name: string) => string;
  /** A list request's search, filters and sort. */
  criteria: Criterion[];
  paging: Paging;
  /** These take the operation's generated schema, which gives the value its type. */
  query: <Value>(schema: ZodType<Value>) => Value;
  body: <Value>(schema: ZodType<Value>) => Value;
}

function criteriaOf(operationId: string, query: Input['query']) {
  const listing = isKeyOf(LISTINGS, operationId) ? LISTINGS[operationId] : undefined;
  if (!listing) return [];
  // Where `sort` is not an enum in the contract, an unknown value is ignored.
  const sort = isKeyOf(listing.sort, query.sort) ? query.sort : undefined;
  return readCriteria(listing, { ...query, sort });
}

export const createCall = (
  context: Pick<Call, 'operationId' | 'areas' | 'store' | 'now' | 'staff' | 'bearer'>,
  input: Input,
): Call => ({
  ...context,
  id: Number(input.path.id),
  path: (name) => String(input.path[name]),
  criteria: criteriaOf(context.operationId, input.query),
  paging: { limit: Number(input.query.limit), offset: Number(input.query.offset) },
  query: (schema) => schema.parse(input.query),
  body: (schema) => schema.parse(input.body),
});

export const staffNameOf = ({
  staff,
}: {
  staff: Pick<StaffMember, 'name' | 'surname'> | undefined;
}) => staff && `${staff.name} ${staff.surname}`;
