import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';

/** TypeScript cannot follow `import.meta.glob`, so this lists the English files for it. */
export function writeTextTypes() {
  const types = readdirSync('src/i18n/locales/en')
    .filter((file) => file.endsWith('.json'))
    .sort()
    .map((file) => `typeof import('../locales/en/${file}')`);
  mkdirSync('src/i18n/generated', { recursive: true });
  writeFileSync('src/i18n/generated/texts.ts', `export type Texts =\n  ${types.join(' &\n  ')};\n`);
}
