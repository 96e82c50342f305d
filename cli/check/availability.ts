import { serviceOf } from '../services';
import type { Exchange } from './client';
import { isSuccess, lacksOperation, wrongStatus } from './expectations';
import { missing, skipped } from './outcomes';
import type { Run } from './run';

/** Ends a check whose answer shows that the operation is not there, or not for this account. */
export function requireAvailable(
  { settings, client, session, located, unlocated }: Run,
  exchange: Exchange,
) {
  const { operation } = exchange.call;
  const service = serviceOf(operation);
  const isPage = exchange.status === 200 && exchange.contentType.includes('html');

  if (isSuccess(exchange) && !isPage) located.add(service);
  if (settings[service] === undefined && (lacksOperation(exchange) || isPage)) {
    unlocated.push(exchange);
    throw skipped(`It is not at ${client.services[service]}. Give its address with --${service}.`);
  }
  if (operation.origin === 'assumed' && lacksOperation(exchange)) throw missing();
  if (exchange.status === 403 && session.admits(operation) === false)
    throw skipped(`The account lacks ${operation.capabilities.join(' or ')}.`);
}

/** Once a service has answered at its guessed address, what it lacks there is a finding after all. */
export function reportUnlocated({ ledger, located, unlocated }: Run) {
  for (const exchange of unlocated) {
    const { operation } = exchange.call;
    if (!located.has(serviceOf(operation))) continue;
    const verdict =
      operation.origin === 'assumed' ? missing() : wrongStatus(exchange, operation.success);
    ledger.replace(operation, 'answer', verdict.outcome);
  }
}
