import { isRefusal } from '@/api/lists/source';
import { isNotFound } from '@/lib/failure';
import { isRecord } from '@/lib/objects';

import { type Operation, operations } from '../../contract/operations';
import { createValidator } from '../../contract/schemas';
import { quote, secretsIn } from '../../contract/violations';
import { requireAvailable } from './availability';
import { bodyFor } from './bodies';
import { checkCors } from './cors';
import type { Call, Exchange } from './exchange';
import {
  describeStatus,
  expectAnswer,
  expectRefusal,
  isSuccess,
  wrongStatus,
} from './expectations';
import type { Fixtures } from './fixtures';
import { lossOf } from './grades';
import { checkCapability } from './guards';
import { follow, linksFrom, linksTo } from './links';
import { DEGRADES, failed, skipped } from './outcomes';
import { createResolver } from './references';
import type { Run } from './run';

const isDelete = ({ method }: Operation) => method === 'DELETE';

/** Whether a create links to a delete. It then runs without fixtures, since the run can clean up. */
const createsRemovable = (operation: Operation) =>
  linksFrom(operation).some(({ target }) => isDelete(target));

const linksFromCreates = (operation: Operation) =>
  linksTo(operation).filter(({ source }) => source.isWrite);

/** Order: creates, then the fixture writes as listed, then deletes. */
function inOrder(writes: Operation[], fixtures: Fixtures) {
  const named = Object.keys(fixtures.writes);
  const stageOf = (operation: Operation) => {
    if (createsRemovable(operation)) return 0;
    return isDelete(operation) && linksFromCreates(operation).length > 0 ? 2 : 1;
  };
  return writes.toSorted(
    (a, b) => stageOf(a) - stageOf(b) || named.indexOf(a.id) - named.indexOf(b.id),
  );
}

/** Skips the check if the refusal may be due to the record's state or the example body. */
function requireAccepted(exchange: Exchange, isNamed: boolean) {
  const {
    call: { operation },
    failure,
  } = exchange;
  const isOwnRecord = !isNamed && linksFromCreates(operation).length > 0;
  if (isOwnRecord && (isDelete(operation) || isNotFound(failure))) return;
  if (exchange.status === 409 || isNotFound(failure))
    throw skipped(`The record does not allow it: ${describeStatus(operation, exchange)}`);
  if (isRefusal(failure) && !isNamed)
    throw skipped(
      `The fixtures must give it a body. The example got ${describeStatus(operation, exchange)}`,
    );
}

const findFaults = createValidator(
  ({ instancePath, message }) => `${instancePath} ${message ?? ''}`,
);

/** A wrong value in the fixtures is not the server's fault. */
function requireValid({ operation, parameters = {}, body }: Call) {
  const properties = Object.fromEntries(
    operation.parameters.map(({ name, schema }) => [name, schema]),
  );
  const [fault] = [
    ...findFaults({ properties }, parameters),
    ...(operation.bodySchema ? findFaults(operation.bodySchema, body) : []),
  ];
  if (fault) throw skipped(`The fixtures break the contract: ${fault}.`);
}

/** If the write's path has a GET, that must show the update or the delete. */
async function checkEffect({ session, ledger }: Run, { operation, parameters, body }: Call) {
  const read = operations.find(({ method, path }) => method === 'GET' && path === operation.path);
  if (!read || operation.method === 'POST') return;

  await ledger.check(operation, 'effect', async () => {
    const loss = lossOf(operation, 'is accepted, but not done', 'server');
    const after = await session.send({ operation: read, parameters });
    if (isDelete(operation)) {
      if (after.status !== 404) throw wrongStatus(after, '404 for the deleted record', loss);
      return;
    }
    const record = after.json;
    if (!isSuccess(after) || !isRecord(record))
      throw skipped(`${read.id} did not give the record.`);
    const unsaved = Object.entries(body ?? {})
      .filter(([name, sent]) => name in record && typeof sent !== 'object' && record[name] !== sent)
      .map(([name, sent]) => ({
        ...loss,
        at: `$.${name}`,
        expected: quote(sent),
        received: quote(record[name]),
      }));
    if (unsaved.length > 0) throw failed(after, ...unsaved);
  });
}

export async function checkWrites(run: Run, writes: Operation[], fixtures: Fixtures) {
  const { client, session, ledger, settings } = run;
  const written = new Map<string, Exchange>();
  const resolve = createResolver(run, fixtures, written);

  async function prepare(operation: Operation): Promise<Call> {
    const named = fixtures.writes[operation.id];
    const links = linksFromCreates(operation);
    const [own] = links.flatMap((link) => {
      const created = written.get(link.source.id);
      return created ? follow(link, created) : [];
    });
    const parameters = { ...own, ...(await resolve(named?.parameters ?? {})) };
    const lacking = operation.parameters.filter(
      ({ name, required }) => required && !(name in parameters),
    );
    if (lacking.length > 0 && links[0])
      throw skipped(`${links[0].source.id} made no record for it.`);
    if (!named && !own && !createsRemovable(operation))
      throw skipped('It needs a record that a fixtures file names.');
    if (lacking[0]) throw skipped(`The fixtures must give its ${lacking[0].name}.`);

    const body = bodyFor(
      operation,
      await resolve(named?.body ?? {}),
      Boolean(own) || createsRemovable(operation),
    );
    requireValid({ operation, parameters, body });
    for (const secret of secretsIn(body)) session.secrets.add(secret);
    return { operation, parameters, body };
  }

  for (const operation of inOrder(writes, fixtures)) {
    settings.onProgress?.(operation);
    let anonymous: Exchange | undefined;
    let exchange: Exchange | undefined;

    await ledger.check(operation, 'answer', async () => {
      const call = await prepare(operation);
      if (operation.needsAccessToken) anonymous = await client.send(call, undefined);
      // If the server accepted the write without a token, do not send it again.
      const answer = anonymous && isSuccess(anonymous) ? anonymous : await session.send(call);
      // A create that answers 200 instead of 201 may return an existing record, which must not be changed.
      if (answer.status === operation.success) written.set(operation.id, answer);
      requireAvailable(run, answer);
      requireAccepted(answer, operation.id in fixtures.writes);
      exchange = answer;
      expectAnswer(answer);
    });
    if (!exchange || !isSuccess(exchange)) continue;

    const refusal = anonymous;
    if (refusal)
      await ledger.check(operation, 'no token', () => expectRefusal(refusal, 401, DEGRADES));
    await checkCapability(run, exchange);
    await checkEffect(run, exchange.call);
    await checkCors(run, exchange.call, [exchange, anonymous]);
  }
}
