import { readFileSync } from 'node:fs';

import type { HtmlTagDescriptor, Plugin, Rolldown } from 'vite';

const isOneOf =
  (...files: string[]) =>
  (id: string) =>
    files.some((file) => id.replaceAll('\\', '/').includes(`/src/${file}`));

/**
 * By default the bundler makes some 70 tiny files of what a list page needs, and a cold list takes
 * 40 % longer. A group also takes its modules' imports, unless an earlier group has them.
 */
export const CHUNK_GROUPS = [
  // Apart from the console's own code, this stays cached across most releases.
  { name: 'libraries', test: /node_modules/, tags: ['$initial' as const] },
  { name: 'start', tags: ['$initial' as const] },
  // What the sign-in form and a list share, so that neither has to load the other.
  { name: 'inputs', test: /controls[\\/]input\.|hooks[\\/]focus/ },
  // The toaster shares this code with the forms, and must not load them for it.
  { name: 'field', test: /chakra-ui.*components[\\/](field|icon)[\\/]/ },
  { name: 'sign-in', test: isOneOf('features/auth/sign-in-form.tsx') },
  {
    name: 'signed-in',
    test: isOneOf(
      'routes/_app.tsx?tsr-split',
      'components/list/list-page.tsx',
      'components/list/list.ts',
      'components/list/columns.tsx',
      'components/actions/mutates.ts',
      'components/notes/pinned-notes.tsx',
      'components/search/pickable-sources.ts',
      'components/order-status.tsx',
      'components/product-labels.ts',
      'components/record-page.tsx',
      'ui/values/details.tsx',
    ),
  },
  // Without this group a cold list takes 5 % longer, and a warm one 9 %.
  {
    name: 'orders',
    test: isOneOf(
      'features/orders/order-list.tsx',
      'routes/_app/validation/orders/list.tsx?tsr-split',
    ),
  },
  // The toaster shares popup code with the dialogs. Without this group it would load `forms` too.
  { name: 'toaster', test: isOneOf('ui/feedback/toaster.tsx') },
  {
    name: 'forms',
    test: isOneOf(
      'ui/dialog/form-dialog.tsx',
      'ui/dialog/confirm-dialog.tsx',
      'ui/form/card-form.tsx',
      'ui/form/text-field.tsx',
      'ui/form/textarea-field.tsx',
      'ui/form/date-fields.tsx',
      'ui/form/schemas.ts',
      'ui/form/use-schema-form.ts',
      'ui/form/use-shared-edit.tsx',
    ),
  },
].map((group, index, all) => ({ ...group, priority: all.length - index }));

/** Who needs a chunk early: users of one language, signed-in users, or nobody. */
function earlyUse(file: Rolldown.OutputChunk | Rolldown.OutputAsset) {
  if (file.type === 'asset') return;
  const [, language] = /locales\/(\w+)\.ts$/.exec(file.facadeModuleId ?? '') ?? [];
  if (language) return { 'data-language': language };
  return ['inputs', 'signed-in'].includes(file.name) && { 'data-signed-in': true };
}

function earlyTags(file: Rolldown.OutputChunk | Rolldown.OutputAsset): HtmlTagDescriptor[] {
  const use = earlyUse(file);
  return use
    ? [{ tag: 'meta', attrs: { name: 'early-file', content: `/${file.fileName}`, ...use } }]
    : [];
}

const EARLY_SCRIPT = 'src/early.js';

/**
 * Lists in the HTML the chunks that most loads need next, so that `src/early.js` can preload them.
 * Without this a cold list takes 5 % longer. That script blocks the page, so it is a cached asset.
 */
export const earlyFiles = (): Plugin => ({
  name: 'validesk-early-files',
  renderStart() {
    this.emitFile({ type: 'asset', name: 'early.js', source: readFileSync(EARLY_SCRIPT) });
  },
  transformIndexHtml(_html, { bundle = {} }) {
    const files = Object.values(bundle);
    const built = files.find((file) => file.type === 'asset' && file.names.includes('early.js'));
    return [
      ...files.flatMap(earlyTags),
      { tag: 'script', attrs: { src: `/${built?.fileName ?? EARLY_SCRIPT}` } },
    ].map((tag) => ({ ...tag, injectTo: 'head' }));
  },
});

const COMPILED_AHEAD = ['libraries', 'index', 'signed-in'];

/**
 * Has Chrome compile these files off the main thread as they download, at the cost of a larger heap.
 * Without this a cold list takes 14 % longer.
 */
export const compileHint = (): Plugin => ({
  name: 'validesk-compile-hint',
  generateBundle: {
    // The hint counts only on a file's first line.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && COMPILED_AHEAD.includes(file.name))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
});
