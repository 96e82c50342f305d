import { quote } from '../../mocks/violations';
import type { Exchange } from './client';
import { expectAnswer, isSuccess, saysNoSuchRecord, wrongStatus } from './expectations';
import { failed } from './outcomes';
import { requiredIdsOf, UNKNOWN_ID } from './parameters';
import { valueAt } from './pointers';
import type { Run } from './run';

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
    expectAnswer(exchange, 404);
    if (operation.origin === 'assumed' && !saysNoSuchRecord(exchange)) {
      throw failed(exchange, {
        at: '$.code',
        expected: '"not_found", or the console takes the operation for missing',
        received: quote(valueAt(exchange.json, '/code')),
      });
    }
  });
}

/** Only an account that lacks a capability can show that the server asks for it. */
export async function checkCapability({ session, ledger }: Run, exchange: Exchange) {
  const { operation } = exchange.call;
  if (session.admits(operation) !== false || !isSuccess(exchange)) return;
  await ledger.check(operation, 'capability', () => {
    throw wrongStatus(
      exchange,
      `403, since the account lacks ${operation.capabilities.join(' and ')}`,
    );
  });
}
