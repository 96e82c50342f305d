import { findViolations, quoteBody } from '../../mocks/violations';
import type { Exchange } from './client';
import { failed } from './outcomes';
import { valueAt } from './pointers';

export const isSuccess = ({ status }: Exchange) => status >= 200 && status < 300;

export const saysNoSuchRecord = ({ status, json }: Exchange) =>
  status === 404 && valueAt(json, '/code') === 'not_found';

/** As the console tells an operation that is not there from a record that is not. */
export const lacksOperation = (exchange: Exchange) =>
  [404, 405, 501].includes(exchange.status) && !saysNoSuchRecord(exchange);

export function describeStatus(exchange: Exchange) {
  const location = exchange.headers.get('Location');
  return `${exchange.status} ${location ? `to ${location}` : `with ${quoteBody(exchange.call.operation, exchange)}`}`;
}

export function wrongStatus(exchange: Exchange, expected: number | string) {
  const received = describeStatus(exchange);
  return failed(exchange, { at: 'status', expected: String(expected), received });
}

/** Fails unless the answer has this status, and the content that the contract gives it. */
export function expectAnswer(exchange: Exchange, status = exchange.call.operation.success) {
  if (exchange.status !== status) throw wrongStatus(exchange, status);
  const violations = findViolations(exchange.call.operation, exchange);
  if (violations.length > 0) throw failed(exchange, ...violations);
}
