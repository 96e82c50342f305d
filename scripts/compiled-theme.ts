import { type Plugin, runnerImport } from 'vite';

const SOURCE = '/src/ui/theme/compile.tsx';

interface Theme {
  stylesheet: string;
  variables: unknown;
}

const MODULES: Record<string, (theme: Theme) => string> = {
  '\0virtual:theme.css': ({ stylesheet }) => stylesheet,
  '\0virtual:theme-variables': ({ variables }) => `export default ${JSON.stringify(variables)};`,
};

/** Works out the theme's tokens and classes in the build, so that no browser has to. */
export const compiledTheme = (): Plugin => ({
  name: 'validesk-compiled-theme',
  resolveId: (id) => (`\0${id}` in MODULES ? `\0${id}` : undefined),
  async load(id) {
    const write = MODULES[id];
    if (!write) return;
    const { module, dependencies } = await runnerImport<Theme>(SOURCE);
    for (const file of dependencies) this.addWatchFile(file);
    return write(module);
  },
});
