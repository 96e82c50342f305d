import { type Plugin, runnerImport } from 'vite';

const ID = 'virtual:theme.css';
const SOURCE = '/src/ui/theme/stylesheet.tsx';

/** Makes a plain stylesheet of the theme's variables and classes, so that no browser has to work them out. */
export const themeStylesheet = (): Plugin => ({
  name: 'validesk-theme-stylesheet',
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  async load(id) {
    if (id !== `\0${ID}`) return;
    const { module, dependencies } = await runnerImport<{ stylesheet: string }>(SOURCE);
    for (const file of dependencies) this.addWatchFile(file);
    return module.stylesheet;
  },
});
