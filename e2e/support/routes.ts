import { readFileSync } from 'node:fs';

const tree = readFileSync(new URL('../../src/route-tree.gen.ts', import.meta.url), 'utf8');

const sourceOf = (file: string) =>
  readFileSync(new URL(`../../src/routes/_app${file}.tsx`, import.meta.url), 'utf8');

/** Every signed-in page, read from the router's own tree so that sweeps grow with it. */
export const SIGNED_IN_ROUTES = Array.from(
  tree.matchAll(/from '\.\/routes\/_app(\/.+)'/g),
  ([, file]) => file,
)
  .filter((file) => !file.endsWith('/route') && !sourceOf(file).includes('throw redirect('))
  .map((file) => file.replace(/\/index$/, ''));

/** Every collection of the seed has a record 1. */
export const sampleUrl = (route: string) => route.replace(/\$\w+/g, '1');
