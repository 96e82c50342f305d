import { createStore, update } from 'idb-keyval';

import { REFRESH_TIMEOUT_MS } from './refresh-timing';

// Tabs agree on who refreshes through IndexedDB. Its transactions are atomic across tabs, which
// localStorage is not, and it exists on plain HTTP, where Web Locks do not.

interface Lease {
  serial: number;
  takenAt: number;
}

/** The lease expires, because a tab that closes during a refresh never releases it. */
const LEASE_MS = REFRESH_TIMEOUT_MS + 1000;

const leases = createStore('validesk', 'leases');

async function changeLease(change: (lease?: Lease) => Lease | undefined) {
  try {
    await update<Lease | undefined>('refresh', change, leases);
  } catch (error) {
    console.warn('Cannot share the refresh with other tabs.', error);
    change();
  }
}

/** Resolves to whether this tab may refresh the tokens with this serial. */
export async function takeLease(serial: number) {
  let isOurs = false;
  await changeLease((lease) => {
    isOurs = lease?.serial !== serial || Math.abs(Date.now() - lease.takenAt) > LEASE_MS;
    return isOurs ? { serial, takenAt: Date.now() } : lease;
  });
  return isOurs;
}

/**
 * Call only after a failure. After a success, the lease stops tabs that still see the old tokens.
 */
export const returnLease = (serial: number) =>
  changeLease((lease) => (lease?.serial === serial ? undefined : lease));
