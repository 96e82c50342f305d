/** A layer may import only the layers on later lines. */
const LAYERS = [
  ['routes'],
  ['features', 'shell'],
  ['components'],
  ['session'],
  ['api', 'ui'],
  ['i18n'],
  ['lib'],
];

const layerRules = LAYERS.flatMap((layer, depth) =>
  layer.map((name) => ({
    name: `${name}-imports-downwards`,
    from: { path: `^src/${name}/` },
    to: {
      path: `^src/(${LAYERS.slice(0, depth + 1)
        .flat()
        .filter((other) => other !== name)
        .join('|')})/`,
    },
  })),
);

export default {
  forbidden: [
    ...layerRules,
    {
      name: 'features-meet-only-in-routes',
      from: { path: '^src/features/([^/]+)/' },
      to: { path: '^src/features/', pathNot: '^src/features/$1/' },
    },
    {
      name: 'console-ships-no-sandbox',
      from: { path: '^src/', pathNot: '\\.test\\.tsx?$|^src/testing/' },
      to: { path: '^(contract|mocks|cli|scripts|node_modules/(msw|@faker-js))/' },
    },
    {
      name: 'contract-stands-alone',
      from: { path: '^contract/' },
      to: { path: '^(mocks|cli|scripts)/' },
    },
    {
      name: 'checker-imports-no-sandbox',
      from: { path: '^cli/check/', pathNot: '(\\.test|/testing)\\.ts$' },
      to: { path: '^mocks/', reachable: true },
    },
    {
      name: 'engine-knows-no-area',
      from: { path: '^mocks/engine/', pathNot: '\\.test\\.ts$' },
      to: { path: '^mocks/', pathNot: '^mocks/(engine|generated)/' },
    },
    {
      name: 'sandbox-runs-in-a-browser',
      from: {
        path: '^(mocks|contract)/',
        // The tests, and the sandbox's storage and entry in Node.
        pathNot: [
          '\\.test\\.ts$',
          '^mocks/(http|node-home|engine/state-file)\\.ts$',
          '^contract/package-path\\.ts$',
        ],
      },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'demo-imports-no-node-entry',
      from: { path: '^mocks/demo/main\\.ts$' },
      to: {
        path: '^(mocks/(http|node-home|engine/state-file)|contract/package-path)\\.ts$',
        reachable: true,
      },
    },
    {
      name: 'no-cycles-in-tools-even-of-types',
      from: { path: '^(cli|contract)/' },
      to: { circular: true },
    },
    {
      name: 'no-barrels',
      from: {},
      to: { path: '^(src|contract|mocks|cli)/.*index\\.ts$', pathNot: 'generated/' },
    },
    {
      name: 'no-cycles',
      from: { pathNot: 'generated/' },
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
