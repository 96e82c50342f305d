import { serviceOf } from '../services';
import type { Exchange } from './client';
import { lacksOperation } from './expectations';
import { missing, skipped } from './outcomes';
import type { Run } from './run';

/** Ends a check whose answer shows that the operation is not there, or not for this account. */
export function requireAvailable({ settings, client, session }: Run, exchange: Exchange) {
  const { operation } = exchange.call;
  const service = serviceOf(operation);
  const isPage = exchange.status === 200 && exchange.contentType.includes('html');

  if (settings[service] === undefined && (lacksOperation(exchange) || isPage))
    throw skipped(`It is not at ${client.services[service]}. Give its address with --${service}.`);
  if (operation.origin === 'assumed' && lacksOperation(exchange)) throw missing();
  if (exchange.status === 403 && session.admits(operation) === false)
    throw skipped(`The account lacks ${operation.capabilities.join(' or ')}.`);
}
