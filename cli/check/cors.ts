import { isRecord } from '@/lib/objects';

import type { Operation } from '../../contract/operations';
import { exampleOf } from '../../contract/schemas';
import { quote, type Violation } from '../../contract/violations';
import { serviceOf } from '../services';
import type { Call, Exchange } from './exchange';
import { isSuccess, wrongStatus } from './expectations';
import { lossOf } from './grades';
import { failed } from './outcomes';
import { harmlessParameters } from './parameters';
import type { Run } from './run';

const SAFELISTED_METHODS = ['GET', 'POST'];

type Answered = Pick<Exchange, 'headers' | 'curl'>;

const harmOf = (operation: Operation) => lossOf(operation, 'is refused by CORS', 'server');

function expectNone(operation: Operation, answer: Answered, violations: Violation[]) {
  if (violations.length === 0) return;
  throw failed(answer, ...violations.map((violation) => ({ ...harmOf(operation), ...violation })));
}

/** For the preflight of a write that is not sent. An adapter may look into its body. */
export function exampleCall(operation: Operation): Call {
  const example = exampleOf(operation.bodySchema ?? {});
  const upload = operation.uploadSchema && new FormData();
  const body = isRecord(example) ? example : upload;
  return { operation, parameters: harmlessParameters(operation), body };
}

/** Returns a violation unless the header lists one of these values. */
function findUnlisted({ headers }: Answered, header: string, values: string[]): Violation[] {
  const text = headers.get(header) ?? undefined;
  const listed = header.endsWith('Origin') ? [text] : (text ?? '').split(/\s*,\s*/);
  const spell = (item = '') => (header.endsWith('Headers') ? item.toLowerCase() : item);
  if (listed.some((item) => values.includes(spell(item)))) return [];
  return [{ at: header, expected: values.join(' or '), received: quote(text) }];
}

const findWrongOrigin = (exchange: Answered, origin: string) =>
  findUnlisted(exchange, 'Access-Control-Allow-Origin', [origin, '*']);

async function checkPreflight({ client }: Run, call: Call, origin: string) {
  const { operation } = call;
  const { method, url } = await client.prepare(call);
  // The console sends its token to the translation service even where none is needed.
  const hasBearer = !operation.id.startsWith('signIn') || operation.needsAccessToken;
  const asked = [
    hasBearer ? 'authorization' : [],
    operation.bodySchema ? 'content-type' : [],
  ].flat();
  const preflight = await client.sendPlain(call, {
    method: 'OPTIONS',
    url,
    headers: {
      Origin: origin,
      'Access-Control-Request-Method': method,
      'Access-Control-Request-Headers': asked.join(),
    },
  });
  if (!isSuccess(preflight))
    throw wrongStatus({ ...preflight, call }, '200 or 204', harmOf(operation));

  const violations = [
    ...findWrongOrigin(preflight, origin),
    ...(SAFELISTED_METHODS.includes(method)
      ? []
      : findUnlisted(preflight, 'Access-Control-Allow-Methods', [method, '*'])),
    // In the Fetch standard, a wildcard stands for every header but Authorization.
    ...asked.flatMap((name) =>
      findUnlisted(
        preflight,
        'Access-Control-Allow-Headers',
        name === 'authorization' ? [name] : [name, '*'],
      ),
    ),
  ];
  expectNone(operation, preflight, violations);
}

/** A 401 must be readable too, or the console never learns that its token has expired. */
export async function checkCors(run: Run, call: Call, answers: (Exchange | undefined)[]) {
  const { operation } = call;
  const { origin } = run.settings;
  if (!origin || new URL(run.client.services[serviceOf(operation)]).origin === origin) return;

  await run.ledger.check(operation, 'CORS', async () => {
    await checkPreflight(run, call, origin);
    for (const answer of answers.filter((exchange) => exchange !== undefined))
      expectNone(operation, answer, findWrongOrigin(answer, origin));
  });
}
