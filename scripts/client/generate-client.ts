// Everything that is made from the contract. It is drafted in a temporary folder, so that a mistake
// leaves the last good output as it is.

import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';

import projects, { MUTATORS } from '../../orval.config.ts';
import { CACHE, filesIn, writeIfChanged } from '../steps.ts';
import { changedTags } from './changed-tags.ts';
import type * as Tables from './operation-tables.ts';
import { bundleContract, findMistake } from './redocly.ts';

const CONTRACT = 'openapi/openapi.yaml';
const CLIENT = 'src/api/generated';
const MODEL_INDEX = join(CLIENT, 'model/index.ts');
const BUNDLE_MODULE = 'contract/generated/bundle.ts';

const BUNDLE = 'mocks/generated/openapi.json';
export const AREA_LIST = join('mocks/generated/areas.ts');
export const CLIENT_FOLDERS = [CLIENT, 'mocks/generated', 'contract/generated'];

/** They take seconds to load, and most commands find the client fresh. */
export const loadGenerators = () =>
  Promise.all([import('orval'), import('openapi-typescript'), import('vite')]);

const readJson = (file: string): unknown => JSON.parse(readFileSync(file, 'utf8'));

async function writeDraft(draft: string, earlier: unknown) {
  bundleContract(CONTRACT, join(draft, BUNDLE));
  const [orval, types, vite] = await loadGenerators();
  const bundle = readJson(join(draft, BUNDLE));
  const json = JSON.stringify(bundle);

  // A module, because a browser reads it too. As a string it costs TypeScript and Vite nothing.
  const source = `export const bundle: unknown = JSON.parse(${JSON.stringify(json)});\n`;
  writeIfChanged(join(draft, BUNDLE_MODULE), source);

  // A plain import would keep the first bundle that it saw.
  const { module } = await vite.runnerImport<typeof Tables>(
    resolve('scripts/client/operation-tables.ts'),
    {
      resolve: { alias: { '@': resolve('src'), './generated/bundle': join(draft, BUNDLE_MODULE) } },
    },
  );
  for (const [name, text] of Object.entries(module.TABLES))
    writeIfChanged(join(draft, CLIENT, name), text);

  // orval compiles a mutator to count its parameters, and the real ones import what is being made.
  for (const [name, file] of Object.entries(MUTATORS))
    writeIfChanged(
      join(draft, file),
      `export type ErrorType = Error;\nexport const ${name} = (call) => call;`,
    );

  const tags = changedTags(bundle, earlier);
  for (const [name, options] of Object.entries(projects(draft, tags))) {
    const before = filesIn(draft).length;
    await orval.generate(options);
    // orval prints its errors and does not throw them.
    if (tags.length > 0 && filesIn(draft).length < before + tags.length)
      throw new Error(`orval could not write the ${name}. The terminal shows why.`);
  }

  const paths = types.astToString(await types.default(json));
  writeIfChanged(join(draft, CLIENT, 'paths.ts'), types.COMMENT_HEADER + paths);
}

/** Copies the draft's files into the project. Vite reloads only those that differ. */
function publish(draft: string, isWhole: boolean) {
  const files = CLIENT_FOLDERS.flatMap((folder) => filesIn(join(draft, folder)))
    .map((file) => relative(draft, file))
    // orval cannot write handlers without writing a second client beside them.
    .filter((file) => !file.startsWith('mocks') || /\.(msw\.ts|json)$/.test(file))
    .filter((file) => file !== MODEL_INDEX);
  if (isWhole) {
    const kept = new Set([...files, MODEL_INDEX, AREA_LIST]);
    for (const file of CLIENT_FOLDERS.filter(existsSync).flatMap(filesIn))
      if (!kept.has(file)) rmSync(file);
  }

  const changed = files.filter((file) =>
    writeIfChanged(file, readFileSync(join(draft, file), 'utf8')),
  );

  // orval's own index lacks the tags that it skipped.
  const index = readdirSync(join(CLIENT, 'model'))
    .filter((file) => file !== 'index.ts')
    .sort()
    .map((file) => `export * from './${file.replace(/\.ts$/, '')}';\n`);
  return writeIfChanged(MODEL_INDEX, index.join('')) ? [...changed, MODEL_INDEX] : changed;
}

/**
 * Returns the files that changed. With `onlyChanges`, it skips the tags that are as they were, and
 * leaves the files of deleted types behind.
 */
export async function generateClient({ onlyChanges = false } = {}) {
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(resolve(CACHE, 'draft-'));
  const earlier = onlyChanges && existsSync(BUNDLE) ? readJson(BUNDLE) : undefined;
  try {
    const [linted, drafted] = await Promise.allSettled([
      findMistake(CONTRACT),
      writeDraft(draft, earlier),
    ]);
    if (linted.status === 'rejected') throw linted.reason;
    const mistake = linted.value;
    // The linter names a file and a line, which the generators cannot.
    if (mistake && (mistake.isFatal || drafted.status === 'rejected')) throw mistake;
    if (drafted.status === 'rejected') throw drafted.reason;
    if (mistake)
      console.warn(`${mistake.message} "npm run lint:contract" lists all such findings.`);
    return publish(draft, earlier === undefined);
  } finally {
    rmSync(draft, { recursive: true });
  }
}
