import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

import { Generator, getConfig } from '@tanstack/router-generator';

import { filesIn, runTool, runWhenStale } from './steps.ts';
import { writeTextTypes } from './text-types.ts';

const BUNDLE = 'mocks/generated/openapi.json';

export const ROUTER_OPTIONS = {
  target: 'react',
  generatedRouteTree: 'src/route-tree.gen.ts',
  autoCodeSplitting: true,
} as const;

export const bundleContract = (file: string, output: string) =>
  runTool('redocly', 'bundle', file, '--config=openapi/redocly.yaml', `--output=${output}`);

const generateClient = () =>
  runWhenStale({
    name: 'client',
    inputs: ['openapi', 'orval.config.ts', 'contract'],
    outputs: ['src/api/generated', 'mocks/generated'],
    run() {
      bundleContract('openapi/openapi.yaml', BUNDLE);
      runTool('orval');
      // A new process, because an imported module would keep the old bundle.
      runTool('tsx', 'scripts/write-operations.ts');
      runTool('openapi-typescript', BUNDLE, '--output=src/api/generated/paths.ts');
      // orval cannot write handlers without writing a second client beside them.
      for (const file of filesIn('mocks/generated')) {
        if (!/\.(msw\.ts|json)$/.test(file)) rmSync(file);
      }
    },
  });

/** Lists the folders of `mocks/areas`, so that a new area needs no registration. */
function generateAreaList() {
  const names = readdirSync('mocks/areas', { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();
  const imports = names.map((name) => `import { ${name} } from '../areas/${name}/area';\n`);
  const list = `export const AREAS = [${names.join(', ')}];\n`;
  writeFileSync('mocks/generated/areas.ts', imports.join('') + list);
}

/** Makes the generated code that the sandbox imports. */
export async function generateForSandbox() {
  await generateClient();
  generateAreaList();
}

export async function generate() {
  await generateForSandbox();
  writeTextTypes();
  const root = process.cwd();
  await new Generator({ root, config: getConfig(ROUTER_OPTIONS, root) }).run();
}

export async function build() {
  await generate();
  await runWhenStale({
    name: 'build',
    inputs: [
      'src',
      'contract',
      'mocks',
      'cli',
      'scripts',
      'index.html',
      'vite.config.ts',
      'tsconfig.json',
    ],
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
        writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
      }
    },
  });
}
