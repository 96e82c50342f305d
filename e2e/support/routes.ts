import { readFileSync } from 'node:fs';

const tree = readFileSync(new URL('../../src/route-tree.gen.ts', import.meta.url), 'utf8');

/** Every signed-in page, read from the router's own tree so that sweeps grow with it. */
export const SIGNED_IN_ROUTES = [
  ...new Set(Array.from(tree.matchAll(/'\/_app(\/[^']*[^/'])'/g), ([, path]) => path)),
];

/** Every collection of the seed has a record 1. */
export const sampleUrl = (route: string) => route.replace(/\$\w+/g, '1');
