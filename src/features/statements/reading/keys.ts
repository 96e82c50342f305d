import { fold } from '@/lib/text';

import type { Entry, Movement } from './statement';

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

const contentOf = ({ day, minorAmount, symbol, account, message, mark }: Entry) =>
  `${day}/${digest([minorAmount, symbol, essenceOf(account), essenceOf(message), mark].join('|'))}`;

function keyFromId({ day, minorAmount }: Entry, id: string, content: string, isShared: boolean) {
  if (isShared) return `${id}/${content}`;
  return id.length < SHORTEST_UNIQUE_ID ? `${id}/${day}/${minorAmount}` : id;
}

const shorten = (key: string) =>
  key.length > LONGEST_REFERENCE ? `${key.slice(0, LONGEST_REFERENCE - 17)}/${digest(key)}` : key;

/** The key is the bank's id, or else a content hash with an index among identical entries. */
export function giveKeys(entries: Entry[]): Movement[] {
  const described = entries.map((entry) => ({ entry, content: contentOf(entry) }));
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
    const key = entry.bankId
      ? shorten(keyFromId(entry, entry.bankId, content, isShared))
      : contentKey;
    return { ...entry, key, contentKey };
  });
}
