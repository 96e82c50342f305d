import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, gzipSync } from 'node:zlib';

import { Generator, getConfig } from '@tanstack/router-generator';

import { AREA_LIST, CLIENT_FOLDERS, generateClient } from './client/generate-client.ts';
import { filesIn, markStale, runTool, runWhenStale, writeIfChanged } from './steps.ts';
import { writeTextTypes } from './text-types.ts';

export const ROUTER_OPTIONS = {
  target: 'react',
  generatedRouteTree: 'src/route-tree.gen.ts',
  autoCodeSplitting: true,
} as const;

/** For a running dev server. It may leave unused files, so the next `generate` starts afresh. */
export function updateClient() {
  markStale('client');
  return generateClient({ onlyChanges: true });
}

/** Lists the folders of `mocks/areas`, so that a new area needs no registration. */
export function generateAreaList() {
  const names = readdirSync('mocks/areas')
    .filter((name) => existsSync(`mocks/areas/${name}/area.ts`))
    .sort();
  const imports = names.map((name) => `import { ${name} } from '../areas/${name}/area';\n`);
  const list = `export const AREAS = [${names.join(', ')}];\n`;
  writeIfChanged(AREA_LIST, imports.join('') + list);
}

export async function generate() {
  await runWhenStale({
    name: 'client',
    inputs: ['openapi', 'orval.config.ts', 'contract/operations.ts', 'contract/schemas.ts'],
    outputs: CLIENT_FOLDERS,
    run: generateClient,
  });
  generateAreaList();
  writeTextTypes();
  const root = process.cwd();
  await new Generator({ root, config: getConfig(ROUTER_OPTIONS, root) }).run();
}

const BUILD_INPUTS = ['src', 'contract', 'mocks', 'index.html', 'vite.config.ts', 'tsconfig.json'];

export async function buildDemo() {
  await generate();
  await runWhenStale({
    name: 'demo',
    inputs: BUILD_INPUTS,
    outputs: ['dist/demo'],
    run: () => runTool('vite', 'build', '--mode=demo'),
  });
}

export async function build() {
  await generate();
  await runWhenStale({
    name: 'build',
    inputs: [...BUILD_INPUTS, 'cli'],
    outputs: ['dist/console', 'dist/cli.js', 'dist/types'],
    run() {
      runTool('vite', 'build');
      runTool('vite', 'build', '--ssr');
      // The adapter's types hold no code, so they are their own declarations.
      for (const name of ['adapter-types', 'generated/paths'])
        cpSync(`src/api/${name}.ts`, `dist/types/${name}.d.ts`);
      for (const file of filesIn('dist/console/assets').filter((name) =>
        /\.(js|css)$/.test(name),
      )) {
        const content = readFileSync(file);
        writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
        // Brotli is slow, and no page waits for a worker.
        if (!file.includes('.worker-')) writeFileSync(`${file}.br`, brotliCompressSync(content));
      }
    },
  });
}
