import type { HtmlTagDescriptor, Plugin, Rolldown } from 'vite';

const isOneOf =
  (...files: string[]) =>
  (id: string) =>
    files.some((file) => id.replaceAll('\\', '/').endsWith(`/src/${file}`));

/**
 * Left alone, the bundler makes some 70 tiny files of what a list page needs, and a browser fetches
 * six at a time. Each group takes its modules' imports along, unless an earlier one has them.
 */
export const CHUNK_GROUPS = [
  // Apart from the console's own code, these stay cached across most releases.
  { name: 'react', test: /node_modules[\\/](react|react-dom|scheduler)[\\/]/ },
  { name: 'libraries', test: /node_modules/, tags: ['$initial' as const] },
  { name: 'start', tags: ['$initial' as const] },
  { name: 'sign-in', test: isOneOf('features/auth/sign-in-form.tsx') },
  {
    name: 'signed-in',
    test: isOneOf(
      'shell/shell.tsx',
      'shell/search-button.tsx',
      'components/list/list-page.tsx',
      'components/list/list.ts',
      'components/list/columns.tsx',
      'components/search/pickable-sources.ts',
      'components/order-status.tsx',
      'components/product-labels.ts',
      'components/record-page.tsx',
      'ui/details.tsx',
      'api/write.ts',
    ),
  },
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

function earlyTags(file: Rolldown.OutputChunk | Rolldown.OutputAsset): HtmlTagDescriptor[] {
  if (file.type === 'asset') {
    // Found late, the font would have the first page laid out twice.
    const attrs = { rel: 'preload', as: 'font', crossorigin: true, href: `/${file.fileName}` };
    return file.fileName.includes('inter-latin-wght') ? [{ tag: 'link', attrs }] : [];
  }
  const [, language = '', texts] =
    /locales\/(\w+)\/(entry|areas)\.ts$/.exec(file.facadeModuleId ?? '') ?? [];
  if (!language && !['sign-in', 'signed-in'].includes(file.name)) return [];
  const attrs = {
    name: 'early-file',
    content: `/${file.fileName}`,
    'data-language': language,
    'data-signed-in': texts === 'areas' || file.name === 'signed-in',
  };
  return [{ tag: 'meta', attrs }];
}

/** Lists the files that nearly every load goes on to need, for `src/public/early.js` to ask for at once. */
export const earlyFiles = (): Plugin => ({
  name: 'validesk-early-files',
  transformIndexHtml: (_html, { bundle = {} }) =>
    [
      ...Object.values(bundle).flatMap(earlyTags),
      { tag: 'script', attrs: { src: '/early.js', async: true, fetchpriority: 'high' } },
    ].map((tag) => ({ ...tag, injectTo: 'head' })),
});
