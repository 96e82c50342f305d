import type { Config } from '@/lib/config';

import { operations } from '../../contract/operations';
import { loadAdapterFile } from '../adapter-file';
import { locateServices, serviceOf, type ServiceOptions } from '../services';
import { checkServer } from './checker';
import { NO_FIXTURES, readFixtures } from './fixtures';
import { toJunit } from './junit-format';
import type { Report } from './report';
import { TOKEN_PATTERN } from './session';
import type { Credentials } from './settings';
import { confirmWrites, createProgress } from './terminal';
import { toText } from './text/text-format';

export const FORMATS = {
  text: toText,
  json: (report: Report) => JSON.stringify(report, null, 2),
  junit: toJunit,
};

export const EXIT_CODES = { compatible: 0, findings: 1, couldNotRun: 2 };

interface CheckOptions extends ServiceOptions, Pick<Config, 'area' | 'filterStyle'> {
  email?: string;
  token?: string;
  origin?: string;
  tag?: string[];
  write?: boolean;
  yes?: boolean;
  fixtures?: string;
  adapter?: string;
  strict?: boolean;
  format: keyof typeof FORMATS;
  timeout: number;
  concurrency: number;
}

function readCredentials({ email, token }: CheckOptions): Credentials {
  const password = process.env.VALIDESK_PASSWORD;
  if (email && password) return { email, password };
  if (token && TOKEN_PATTERN.test(token)) return { token };
  if (token) throw new Error('The token must be the bare value, without "Bearer" or spaces.');
  if (email) throw new Error(`Put the password of ${email} in VALIDESK_PASSWORD.`);
  throw new Error(
    'Give --email with its password in VALIDESK_PASSWORD, or a token in VALIDESK_TOKEN.',
  );
}

function selectOperations(tags: string[] | undefined) {
  const known = [...new Set(operations.map(({ area }) => area))].sort();
  const wanted = tags?.flatMap((list) => list.split(',')) ?? known;
  const unknown = wanted.find((tag) => !known.includes(tag));
  if (unknown !== undefined)
    throw new Error(`There is no tag "${unknown}". The tags are ${known.join(', ')}.`);
  return operations.filter(({ area }) => wanted.includes(area));
}

async function runCheck(options: CheckOptions) {
  const services = locateServices(options);
  const credentials = readCredentials(options);
  const selected = selectOperations(options.tag);
  if (options.fixtures && !options.write) throw new Error('--fixtures needs --write.');
  const fixtures = options.fixtures ? readFixtures(options.fixtures) : NO_FIXTURES;
  const adapter = options.adapter ? await loadAdapterFile(options.adapter) : undefined;

  const changed = selected
    .filter(({ isWrite }) => isWrite)
    .map((write) => services[serviceOf(write)]);
  if (options.write && changed.length > 0)
    await confirmWrites([...new Set(changed)], options.yes ?? false);

  const { clear, ...progress } = createProgress(selected.length);
  const report = await checkServer({
    ...options,
    ...progress,
    credentials,
    adapter,
    operations: selected,
    fixtures: options.write ? fixtures : undefined,
    timeoutMs: options.timeout,
  }).finally(clear);

  console.log(FORMATS[options.format](report));
  if (report.summary.skipped === report.operations.length) return EXIT_CODES.couldNotRun;
  return report.compatible ? EXIT_CODES.compatible : EXIT_CODES.findings;
}

export async function check(options: CheckOptions) {
  try {
    process.exitCode = await runCheck(options);
  } catch (error) {
    console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = EXIT_CODES.couldNotRun;
  }
}
