import { resolve } from 'node:path';

import { tanstackRouter } from '@tanstack/router-plugin/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type ViteUserConfig } from 'vitest/config';

import { demoPlugin } from './scripts/demo-plugin.ts';
import { CHUNK_GROUPS, compileHint, earlyFiles } from './scripts/first-load.ts';
import { ROUTER_OPTIONS } from './scripts/pipeline.ts';
import { sandboxPlugin } from './scripts/sandbox-plugin.ts';

const consoleConfig: ViteUserConfig = {
  publicDir: 'src/public',
  plugins: [
    tanstackRouter({
      ...ROUTER_OPTIONS,
      // Tests use the route tree that `npm run generate` wrote.
      enableRouteGeneration: !process.env.VITEST,
      // Loaders travel with their page, so the sign-in form carries no area's client.
      codeSplittingOptions: { defaultBehavior: [['loader', 'component']] },
    }),
    react(),
    sandboxPlugin(),
    demoPlugin(),
    earlyFiles(),
    compileHint(),
  ],
  // Found up front, or the first visit to each page would reload it.
  optimizeDeps: { entries: ['src/**/*.tsx', '!**/*.test.tsx'] },
  server: { host: '127.0.0.1', port: 4401 },
  build: {
    outDir: 'dist/console',
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    chunkSizeWarningLimit: 700,
    modulePreload: { polyfill: false },
    // Chakra's default theme is one such call, and would bring every recipe with it.
    // The generated schemas are the others, of which a form needs one.
    rolldownOptions: {
      treeshake: { manualPureFunctions: ['defineConfig', 'createAnatomy', 'zod'] },
      output: { codeSplitting: { groups: CHUNK_GROUPS } },
    },
  },
  test: {
    testTimeout: 60_000,
    silent: 'passed-only',
    // The default leaves one core idle, which on two cores is half the machine.
    maxWorkers: '100%',
    // Keeps transformed modules between runs, which halves the time of a single file.
    experimental: { fsModuleCache: true },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{src,openapi}/**/*.test.ts', 'src/ui/**/*.test.tsx'],
        },
      },
      {
        extends: true,
        test: {
          name: 'server',
          include: ['{contract,mocks,cli,scripts}/**/*.test.ts'],
          // A worker loads faker, compiles the schemas and seeds the sandbox once for all its files.
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'component',
          include: ['src/**/*.test.tsx'],
          exclude: ['src/ui/**'],
          environment: './src/testing/environment.ts',
          // Scripts never load here, and the sign-in page asks for Google's.
          environmentOptions: {
            happyDOM: { settings: { handleDisabledFileLoadingAsSuccess: true } },
          },
          setupFiles: ['src/testing/setup.ts'],
          // Far from the configured zone, so that any use of the machine's own shows.
          env: { TZ: 'America/Los_Angeles' },
          // Libraries load once for a worker. renderRoute reloads the console's own modules.
          isolate: false,
          // Rendering makes much short-lived garbage.
          execArgv: ['--max-semi-space-size=64'],
          // Node takes many seconds to load these packages' thousands of files one by one.
          deps: {
            optimizer: {
              ssr: {
                enabled: true,
                include: [
                  '@chakra-ui/react',
                  '@chakra-ui/react/theme',
                  '@emotion/react',
                  'lucide-react',
                ],
              },
            },
          },
        },
      },
    ],
  },
};

const commandConfig: ViteUserConfig = {
  build: {
    outDir: 'dist',
    emptyOutDir: false,
    target: 'node20',
    rolldownOptions: { input: { cli: 'cli/main.ts' }, output: { codeSplitting: false } },
  },
};

export default defineConfig(({ isSsrBuild }) => ({
  resolve: { alias: { '@': resolve('src') } },
  ...(isSsrBuild ? commandConfig : consoleConfig),
}));
