import { isRefusal } from '@/api/lists/source';
import { provesLack, readRefusal } from '@/api/reading/read-refusal';
import { isUnsupported } from '@/lib/failure';
import { parseJson } from '@/lib/objects';

import { serviceOf } from '../services';
import { inConsole } from './client';
import type { Exchange } from './exchange';
import { isSuccess, isWebPage, lacksOperation, unusable } from './expectations';
import { lossOf } from './grades';
import { lacking, skipped } from './outcomes';
import { UNKNOWN_ID } from './parameters';
import type { Run } from './run';

/** Whether the answer proves that the operation is missing. A 404 for a made-up id does not. */
function isProof({ call, failure, status, text }: Exchange) {
  const operation = inConsole(call.operation);
  // An auth operation that got into `lacks` by mistake would lock everyone out.
  if (!failure || call.operation.area === 'auth') return false;
  if (status === 404 && Object.values(call.parameters ?? {}).includes(UNKNOWN_ID)) return false;
  // Without `assumed`, a 404 counts only if its body says that the path is unknown.
  const refusal = readRefusal(
    { ...operation, assumed: undefined },
    status,
    parseJson(text) ?? text,
  );
  return provesLack(operation, failure) || isUnsupported(refusal);
}

function absent(exchange: Exchange) {
  const { operation } = exchange.call;
  const { assumed } = inConsole(operation);
  const loss =
    assumed === 'path'
      ? lossOf(operation, 'is not at the guessed path', 'adapter')
      : lossOf(operation, 'is not there', assumed ? 'server' : 'adapter');
  return lacking(unusable(exchange, loss), {
    isAssumed: assumed !== undefined,
    name: isProof(exchange) ? operation.id : undefined,
  });
}

/** An assumed path may match another route of the server, as `/logs/initiators` does `/logs/{id}`. */
function isOtherRoute(exchange: Exchange) {
  const { operation, parameters = {} } = exchange.call;
  const { assumed } = inConsole(operation);
  if (!assumed || operation.isWrite) return false;
  const isPlain = assumed === 'path' || Object.keys(parameters).length === 0;
  return isWebPage(exchange) || (isPlain && isRefusal(exchange.failure));
}

/** Ends the check if the answer shows that the operation is missing, or forbidden to this account. */
export function requireAvailable(
  { settings, client, session, located, unlocated }: Run,
  exchange: Exchange,
) {
  const { operation } = exchange.call;
  const service = serviceOf(operation);
  const isAbsent = lacksOperation(exchange) || isOtherRoute(exchange);

  if (isSuccess(exchange) && !isWebPage(exchange)) located.add(service);
  if (service !== 'api' && (isAbsent || isWebPage(exchange))) {
    unlocated.push(exchange);
    if (settings[service] === undefined)
      throw skipped(
        `It is not at ${client.services[service]}. Give its address with --${service}.`,
      );
    // The address may be mistyped, so this proves nothing yet.
    const verdict = absent(exchange);
    throw lacking(verdict, { isAssumed: verdict.outcome.status === 'missing', name: undefined });
  }
  if (isAbsent) throw absent(exchange);
  if (exchange.status === 403 && session.admits(operation) === false)
    throw skipped(`The account lacks ${operation.capabilities.join(' or ')}.`);
}

/** If a service answered any operation, its address is right, so its other 404s are real gaps. */
export function reportUnlocated({ ledger, located, unlocated }: Run) {
  for (const exchange of unlocated) {
    const { operation } = exchange.call;
    // A read with no checks was sent only to get ids for another one.
    if (located.has(serviceOf(operation)) && ledger.checksOf(operation).length > 0)
      ledger.replace(operation, 'answer', absent(exchange).outcome);
  }
}
