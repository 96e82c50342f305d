import { parseJson } from '@/lib/objects';

import { bearerOf } from '../contract/bearer';
import type { Operation } from '../contract/operations';
import { Refusal } from '../contract/refusal';
import { readInput } from '../contract/validation';
import {
  type Answer,
  describeViolation,
  findViolations,
  kindOf,
  mergeRows,
  secretsIn,
} from '../contract/violations';
import { conceal } from './conceal';

async function findRequestFaults(operation: Operation, request: Request) {
  try {
    await readInput(operation, request);
    return [];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [
      `request: ${error.problem.status === 404 ? 'The path holds no valid id.' : error.message}`,
    ];
  }
}

interface ProxiedAnswer extends Answer {
  /** Where the redirects that the proxy followed ended. */
  redirectedTo?: string;
}

/** As in `check`, a redirect is itself a violation, and its target is not validated. */
function findAnswerFaults(operation: Operation, answer: ProxiedAnswer) {
  if (!answer.redirectedTo) return findViolations(operation, answer);
  const received = `a redirect to ${answer.redirectedTo}`;
  return [{ at: 'status', expected: String(operation.success), received }];
}

/** Makes the reporter of `serve --validate`, which lists a call's violations, each only once a run. */
export function createWatcher() {
  const told = new Set<string>();

  return async (operation: Operation, request: Request, answer: ProxiedAnswer) => {
    const secrets = [
      bearerOf(request) ?? [],
      secretsIn(parseJson(await request.clone().text())),
    ].flat();
    const inRequest = await findRequestFaults(operation, request);

    function isNew(kind: string) {
      const key = `${operation.id} ${kind}`;
      return !told.has(key) && told.add(key);
    }
    const faults = [
      ...inRequest.filter(isNew),
      ...mergeRows(findAnswerFaults(operation, answer))
        .filter((violation) => isNew(`${answer.status} ${kindOf(violation)}`))
        .map(({ count, received, ...violation }) => {
          const line = describeViolation({ ...violation, received: conceal(received, secrets) });
          return count > 1 ? `${line} (and ${count - 1} more like it)` : line;
        }),
    ];
    if (faults.length === 0) return undefined;

    const { pathname, search } = new URL(request.url);
    const call = `${request.method} ${pathname.slice(operation.base.length)}${search}`;
    return [`${operation.id}  ${call}  ${answer.status}`, ...faults].join('\n  ');
  };
}
