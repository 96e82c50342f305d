import pMap from 'p-map';

import type { Operation } from '../../contract/operations';
import { conceal } from '../conceal';
import { checkRefresh, checkSignIn, refresh, signIn } from './auth';
import { reportUnlocated } from './availability';
import { createClient } from './client';
import { checkCors, exampleCall } from './cors';
import { Ledger, Verdict } from './outcomes';
import { checkRead } from './reads';
import { toReport } from './report';
import type { Run } from './run';
import { Session } from './session';
import type { Settings } from './settings';
import { checkWrites } from './writes';

async function checkOperations(run: Run) {
  const { settings, ledger } = run;
  const { operations, fixtures, concurrency, onProgress } = settings;
  const each = (selected: Operation[], check: (operation: Operation) => Promise<void>) =>
    pMap(
      selected,
      (operation) => {
        onProgress?.(operation);
        return check(operation);
      },
      { concurrency },
    );
  const reads = operations.filter(({ isWrite }) => !isWrite);
  const writes = operations.filter((other) => other.isWrite && ![signIn, refresh].includes(other));

  // A refresh may revoke the old token, so nothing else runs during it.
  for (const operation of [signIn, refresh].filter((own) => operations.includes(own)))
    await each([operation], () => (operation === signIn ? checkSignIn(run) : checkRefresh(run)));
  await each(reads, (operation) => checkRead(run, operation));

  if (fixtures) return checkWrites(run, writes, fixtures);
  await each(writes, async (operation) => {
    ledger.record(operation, 'answer', {
      status: 'skipped',
      reason: 'It writes, which needs --write.',
    });
    // A preflight changes nothing. A server that lacks an assumed operation may refuse it.
    if (operation.origin === 'documented') await checkCors(run, exampleCall(operation), []);
  });
}

/** Checks a server against the contract. Throws if the check cannot run. */
export async function checkServer(settings: Settings) {
  const client = createClient(settings);
  const session = new Session(client, settings);
  const run: Run = {
    settings,
    client,
    session,
    ledger: new Ledger(),
    samples: new Map(),
    located: new Set(),
    unlocated: [],
    seen: { answers: new Map() },
  };

  await session.open().catch((error: unknown) => {
    if (!(error instanceof Verdict)) throw error;
    const [fault] = error.outcome.findings ?? [];
    throw new Error(
      fault?.at === 'adapter'
        ? `The adapter failed in ${conceal(fault.received, session.secrets)}`
        : `Cannot sign in: expected ${fault?.expected}, received ${fault?.received}.`,
    );
  });
  if (session.tokens) {
    await checkOperations(run);
    reportUnlocated(run);
  } else {
    await checkSignIn(run);
    for (const operation of settings.operations.filter((other) => other !== signIn))
      run.ledger.record(operation, 'answer', {
        status: 'skipped',
        reason: 'Sign-in gave no token.',
      });
  }
  return toReport(run);
}
