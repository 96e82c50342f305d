import { dequal } from 'dequal';

import { isRecord } from '@/lib/objects';

import type { Operation } from '../../contract/operations';
import type { Refusal } from '../../contract/refusal';
import type { Input } from '../../contract/validation';
import { type Call, staffNameOf } from './call';
import { fileUnder, nameChange } from './log-records';
import { targetOf } from './log-target';
import type { Change } from './records';

/** `base64` is a file's content, which is left out for its size. */
const SECRET_FIELD = /password|token|secret|^base64$/i;

function withoutSecrets(value: unknown): unknown {
  if (value instanceof File) return value.name;
  if (Array.isArray(value)) return value.map(withoutSecrets);
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([field]) => !SECRET_FIELD.test(field))
      .map(([field, inner]) => [field, withoutSecrets(inner)]),
  );
}

function differingFields(record: object | undefined, other: object = {}) {
  const others = new Map<string, unknown>(Object.entries(other));
  const fields = Object.entries(record ?? {}).filter(
    ([key, value]) => !dequal(others.get(key), value),
  );
  return record && Object.fromEntries(fields);
}

function describeChange(call: Call, change: Change) {
  const { collection, id, before, after } = change;
  return {
    record: `${collection}/${id}`,
    name: nameChange(call, change),
    before: differingFields(before, after),
    after: differingFields(after, before),
  };
}

export interface AuditedWrite {
  operation: Operation;
  request: Request;
  ip: string | undefined;
  input: Input;
  call: Call;
}

/** Logs a write with what the running transaction changed, or with the reason it was refused. */
export function audit({ operation, request, ip, input, call }: AuditedWrite, refusal?: Refusal) {
  // The console refreshes tokens by itself, so often that it would flood the log.
  if (operation.id === 'refreshTokens') return;

  const { areas, store, staff, now } = call;
  const changed = store.changes.filter(({ collection }) => collection !== 'sessions');
  const changes = changed.map((change) => describeChange(call, change));
  const subjects = areas.flatMap(({ logSubjects }) =>
    logSubjects ? changed.flatMap(logSubjects) : [],
  );
  const target = targetOf(call, operation, input, changed);
  store.insert('logs', (id) => ({
    id,
    date: now.toISOString(),
    initiator: {
      id: staff?.id,
      name: staffNameOf(call),
      email: staff?.email,
      role: staff?.roleName,
      ip,
      device: request.headers.get('User-Agent') ?? undefined,
    },
    type: operation.id,
    severity: refusal ? 'warning' : 'info',
    message: operation.summary,
    messageCode: refusal && (refusal.problem.code ?? refusal.problem.errors?.[0]?.code),
    ...(target ? fileUnder(call, target) : { dataIdentifier: null }),
    eventData: {
      input: withoutSecrets(input.body),
      changes: withoutSecrets(changes),
      refusal: refusal?.message,
    },
    success: !refusal,
    subjects: [...new Set(subjects)],
  }));
}
