import { isRefusal } from '@/api/lists/source';
import { isUnsupported } from '@/lib/failure';

import type { Operation } from '../../contract/operations';
import { type Answer, findViolations, quoteBody } from '../../contract/violations';
import type { Exchange } from './exchange';
import { adapterFault, lossOf } from './grades';
import { failed, type Harm, NOTE } from './outcomes';
import { describeShape, findShapeFaults } from './shapes';

type Answered = Answer & { headers: Headers; curl: string };

export const isSuccess = ({ status }: Answer) => status >= 200 && status < 300;

/** A site's fallback page, which it serves for any path. */
export const isWebPage = (answer: Answer) =>
  isSuccess(answer) && answer.contentType.includes('html');

export const lacksOperation = ({ failure }: Exchange) => isUnsupported(failure);

export function describeStatus(operation: Operation, answer: Answered) {
  const location = answer.headers.get('Location');
  return `${answer.status} ${location ? `to ${location}` : `with ${quoteBody(operation, answer)}`}`;
}

export function wrongStatus(
  answer: Answered & Pick<Exchange, 'call'>,
  expected: number | string,
  harm: Harm,
) {
  const received = describeStatus(answer.call.operation, answer);
  return failed(answer, { ...harm, at: 'status', expected: String(expected), received });
}

/** The verdict on an answer that the console cannot use. Pass `harm` if only a part is lost. */
export function unusable(exchange: Exchange, harm?: Partial<Harm>) {
  const { call, failure, status } = exchange;
  const { operation } = call;
  if (failure?.kind === 'adapter') return failed(exchange, adapterFault(operation, failure));
  if (!isSuccess(exchange)) {
    const isElsewhere = lacksOperation(exchange);
    const isOtherCall = isElsewhere || isRefusal(failure) || status < 400;
    const what = isElsewhere ? 'is not there' : `answers ${status}`;
    const loss = lossOf(operation, what, isOtherCall ? 'adapter' : 'server');
    return wrongStatus(exchange, operation.success, { ...loss, ...harm });
  }
  const isCut = failure?.kind === 'incomplete';
  return failed(exchange, {
    ...lossOf(operation, isCut ? 'sends only its first page' : 'is in another shape', 'adapter'),
    ...harm,
    at: '$',
    expected: isCut ? 'the whole list' : describeShape(operation),
    received: quoteBody(operation, exchange),
  });
}

/** Fails unless the console can read the answer, and the answer keeps the contract. */
export function expectAnswer(exchange: Exchange) {
  if (exchange.failure) throw unusable(exchange);
  const faults = findShapeFaults(exchange);
  if (faults.length > 0) throw failed(exchange, ...faults);
}

/** Fails unless the answer has this error status. The console copes with any body. */
export function expectRefusal(exchange: Exchange, status: number, harm: Harm) {
  if (exchange.status !== status) throw wrongStatus(exchange, status, harm);
  const { operation } = exchange.call;
  if (findViolations(operation, exchange).length === 0) return;
  throw failed(exchange, {
    ...NOTE,
    at: 'error body',
    expected: 'problem details, as application/problem+json',
    received: quoteBody(operation, exchange),
  });
}
