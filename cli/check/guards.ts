import { MADE_UP_TOKEN } from './client';
import type { Exchange } from './exchange';
import { expectRefusal, isSuccess, wrongStatus } from './expectations';
import { DEGRADES, failed, NOTE } from './outcomes';
import { requiredIdsOf, UNKNOWN_ID } from './parameters';
import type { Run } from './run';

/** Returns the answer to the request without a token, for the CORS check. */
export async function checkTokens({ client, ledger }: Run, { call }: Exchange) {
  const { operation } = call;
  let anonymous: Exchange | undefined;
  if (!operation.needsAccessToken) return anonymous;

  await ledger.check(operation, 'no token', async () => {
    anonymous = await client.send(call, undefined);
    expectRefusal(anonymous, 401, DEGRADES);
  });
  await ledger.check(operation, 'made-up token', async () =>
    expectRefusal(await client.send(call, MADE_UP_TOKEN), 401, DEGRADES),
  );
  return anonymous;
}

export async function checkUnknownId({ session, ledger }: Run, { call }: Exchange) {
  const { operation } = call;
  const ids = requiredIdsOf(operation).filter((parameter) => parameter.in === 'path');
  if (ids.length === 0) return;

  await ledger.check(operation, 'unknown id', async () => {
    const unknown = Object.fromEntries(ids.map(({ name }) => [name, UNKNOWN_ID]));
    const exchange = await session.send({
      operation,
      parameters: { ...call.parameters, ...unknown },
    });
    // The console copes with any error or an empty list, but it would display a returned record.
    const showsRecord = !exchange.failure && operation.path.endsWith('/{id}');
    expectRefusal(exchange, 404, showsRecord && operation.id.startsWith('get') ? DEGRADES : NOTE);
    const code = exchange.failure?.reason.code;
    if (operation.origin === 'assumed' && code !== 'not_found') {
      throw failed(exchange, {
        ...NOTE,
        at: '$.code',
        expected: '"not_found", or the console takes the operation for missing',
        received: code ?? 'nothing',
      });
    }
  });
}

/** Runs only if the account lacks the operation's capability, when the server must answer 403. */
export async function checkCapability({ session, ledger }: Run, exchange: Exchange) {
  const { operation } = exchange.call;
  if (session.admits(operation) !== false || !isSuccess(exchange)) return;
  await ledger.check(operation, 'capability', () => {
    const expected = `403, since the account lacks ${operation.capabilities.join(' and ')}`;
    throw wrongStatus(exchange, expected, DEGRADES);
  });
}
