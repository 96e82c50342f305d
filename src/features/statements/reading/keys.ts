import { fold } from '@/lib/text';

import type { Entry, Format, Movement } from './statement';

/** Within the contract's limit. It is fixed here, because keys that are already stored depend on it. */
const LONGEST_REFERENCE = 100;
/** A shorter id is a sequence number, which restarts in each statement. */
const SHORTEST_UNIQUE_ID = 7;

/** 64-bit FNV-1a. Plain HTTP has no `crypto.subtle`, and nothing here is secret. */
function digest(text: string) {
  let hash = 0xcbf29ce484222325n;
  for (let index = 0; index < text.length; index++) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(index))) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, '0');
}

/** Leaves out what changes when a file is saved again: accents, case, spacing and leading zeros. */
const essenceOf = (text: string) => fold(text).replace(/\b0+|[^a-z\d]/g, '');

function contentOf(
  { day, minorAmount, symbol, account, name, message, mark }: Entry,
  format: Format,
) {
  // In GPC, the name's field may hold the message.
  const text = format === 'GPC' ? `${name} ${message}` : message;
  return `${day}/${digest([minorAmount, symbol, essenceOf(account), essenceOf(text), mark].join('|'))}`;
}

function keyFromId({ day, minorAmount }: Entry, id: string, content: string, isShared: boolean) {
  if (isShared) return `${id}/${content}`;
  return id.length < SHORTEST_UNIQUE_ID ? `${id}/${day}/${minorAmount}` : id;
}

const shorten = (key: string) =>
  key.length > LONGEST_REFERENCE ? `${key.slice(0, LONGEST_REFERENCE - 17)}/${digest(key)}` : key;

/** The key is the bank's id, or else a content hash with an index among identical entries. */
export function giveKeys(entries: Entry[], format: Format): Movement[] {
  const described = entries.map((entry) => ({ entry, content: contentOf(entry, format) }));
  const incomingById = new Map<string | undefined, Set<string>>();
  for (const { entry, content } of described) {
    if (entry.minorAmount <= 0) continue;
    incomingById.set(
      entry.bankId,
      (incomingById.get(entry.bankId) ?? new Set<string>()).add(content),
    );
  }

  const twins = new Map<string, number>();
  return described.map(({ entry, content }) => {
    const twin = (twins.get(content) ?? 0) + 1;
    twins.set(content, twin);
    const contentKey = `${content}/${twin}`;
    const isShared = (incomingById.get(entry.bankId)?.size ?? 0) > 1;
    const { bankId, isIdWeak } = entry;
    if (!bankId) return { ...entry, key: contentKey, contentKey };
    const key = isIdWeak ? `${bankId}/${contentKey}` : keyFromId(entry, bankId, content, isShared);
    return { ...entry, key: shorten(key), contentKey };
  });
}

/** Files of different accounts may use one id for different transfers, and both must count. */
export function separateClashes(movements: Movement[]) {
  const firsts = new Map<string, Movement>();
  return movements.map((movement) => {
    const { key, contentKey, minorAmount, symbol } = movement;
    if (minorAmount <= 0) return movement;
    const first = firsts.get(key) ?? movement;
    firsts.set(key, first);
    const isSame = first.minorAmount === minorAmount && first.symbol === symbol;
    return isSame ? movement : { ...movement, key: shorten(`${key}/${contentKey}`) };
  });
}
