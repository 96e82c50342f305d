import type { Operation } from '../../mocks/contract';
import { quote, type Violation } from '../../mocks/violations';
import type { Exchange } from './client';
import { isSuccess, wrongStatus } from './expectations';
import { failed } from './outcomes';
import { harmlessParameters } from './parameters';
import type { Run } from './run';

const SAFELISTED_METHODS = ['GET', 'POST'];

/** Says what is wrong with a header unless it lists one of these values. */
function findUnlisted({ headers }: Exchange, header: string, values: string[]): Violation[] {
  const text = headers.get(header) ?? undefined;
  const listed = header.endsWith('Origin') ? [text] : (text ?? '').split(/\s*,\s*/);
  const spell = (item = '') => (header.endsWith('Headers') ? item.toLowerCase() : item);
  if (listed.some((item) => values.includes(spell(item)))) return [];
  return [{ at: header, expected: values.join(' or '), received: quote(text) }];
}

const findWrongOrigin = (exchange: Exchange, origin: string) =>
  findUnlisted(exchange, 'Access-Control-Allow-Origin', [origin, '*']);

async function checkPreflight({ client }: Run, operation: Operation, origin: string) {
  const { method } = operation;
  // The console sends its token to the translation service even where none is needed.
  const hasBearer = !operation.id.startsWith('signIn') || operation.needsAccessToken;
  const asked = [
    hasBearer ? 'authorization' : [],
    operation.bodySchema ? 'content-type' : [],
  ].flat();
  const preflight = await client.sendPreflight(
    { operation, parameters: harmlessParameters(operation) },
    {
      Origin: origin,
      'Access-Control-Request-Method': method,
      'Access-Control-Request-Headers': asked.join(),
    },
  );
  if (!isSuccess(preflight)) throw wrongStatus(preflight, '200 or 204');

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
  if (violations.length > 0) throw failed(preflight, ...violations);
}

/** A 401 must be readable too, or the console never learns that its token has expired. */
export async function checkCors(run: Run, operation: Operation, answers: (Exchange | undefined)[]) {
  const { origin } = run.settings;
  if (!origin || new URL(run.client.urlOf({ operation })).origin === origin) return;

  await run.ledger.check(operation, 'CORS', async () => {
    await checkPreflight(run, operation, origin);
    for (const answer of answers.filter((exchange) => exchange !== undefined)) {
      const violations = findWrongOrigin(answer, origin);
      if (violations.length > 0) throw failed(answer, ...violations);
    }
  });
}
