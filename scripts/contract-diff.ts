import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

import { z } from 'zod';

import { bundleContract } from './client/redocly';
import { runTool } from './steps';

const CONTRACT = 'openapi/openapi.yaml';

const reportSchema = z.object({
  changes: z.array(
    z.object({
      path: z.string(),
      impact: z.string(),
      verdicts: z.array(z.object({ impact: z.string(), message: z.string() })),
    }),
  ),
});

const git = (...args: string[]) => execFileSync('git', args, { encoding: 'utf8', stdio: 'pipe' });

function listContractFiles(ref: string) {
  try {
    return git('ls-tree', '-rz', '--name-only', '--end-of-options', ref, 'openapi').split('\0');
  } catch (cause) {
    throw new Error(`"${ref}" is neither a file nor a git ref.`, { cause });
  }
}

/** Writes the ref's whole `openapi/` folder to disk, because the contract spans many files. */
function checkOut(ref: string, folder: string) {
  const files = listContractFiles(ref).filter((file) => file.endsWith('.yaml'));
  if (!files.includes(CONTRACT)) throw new Error(`${ref} has no ${CONTRACT}.`);
  for (const file of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), git('show', `${ref}:./${file}`));
  }
  return join(folder, CONTRACT);
}

/** Redocly matches parameters by similarity, and would report a reworded one as removed. */
const withoutProse = (key: string, value: unknown) =>
  // Keep a schema property of the same name, whose value is an object.
  ['description', 'examples'].includes(key) && (typeof value === 'string' || Array.isArray(value))
    ? undefined
    : value;

/** Bundle both sides, or Redocly reports a different file layout as a change. */
function bundle(file: string, output: string) {
  try {
    bundleContract(file, output);
    writeFileSync(output, JSON.stringify(JSON.parse(readFileSync(output, 'utf8')), withoutProse));
    return output;
  } catch (cause) {
    throw new Error(`Redocly cannot read ${file} as OpenAPI. "npx redocly lint" on it says why.`, {
      cause,
    });
  }
}

function findChanges(base: string, folder: string) {
  // npm runs a script in the package's root, wherever it was typed.
  const file = resolve(process.env.INIT_CWD ?? '', base);
  const isFile = statSync(file, { throwIfNoEntry: false })?.isFile();
  const report = join(folder, 'report.json');
  runTool(
    'redocly',
    'diff',
    bundle(isFile ? file : checkOut(base, folder), join(folder, 'base.json')),
    bundle(CONTRACT, join(folder, 'present.json')),
    '--config=openapi/redocly.yaml',
    '--extends=diff-recommended',
    '--fail-on=none',
    '--format=json',
    `--output=${report}`,
  );
  return reportSchema.parse(JSON.parse(readFileSync(report, 'utf8'))).changes;
}

/** `#/paths/~1orders/get/…` is GET /orders. */
function placeOf(pointer: string) {
  const [, path, method = ''] =
    /^#\/paths\/([^/]+)(?:\/(get|post|put|patch|delete))?/.exec(pointer) ?? [];
  return path ? `${method.toUpperCase()} ${path.replaceAll('~1', '/')}`.trim() : pointer;
}

const folder = mkdtempSync(join(tmpdir(), 'validesk-'));
try {
  const [base, ...rest] = process.argv.slice(2);
  if (!base || rest.length > 0)
    throw new Error('Usage: npm run contract:diff -- <git ref or file>');

  const changes = findChanges(base, folder);
  const breaking = changes.filter(({ impact }) => impact === 'major');
  for (const { path, verdicts } of breaking) {
    const reasons = verdicts.flatMap(({ impact, message }) => (impact === 'major' ? message : []));
    console.log([placeOf(path), ...reasons].join('\n  '));
  }
  console.log(
    `Changes since ${base}: ${breaking.length} breaking, ${changes.length - breaking.length} other.`,
  );
  process.exitCode = breaking.length > 0 ? 1 : 0;
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 2;
} finally {
  rmSync(folder, { recursive: true });
}
