import * as z from 'zod/mini';

import { useObservable } from '@/lib/observable';
import { storedValue } from '@/lib/storage';

export const THEME_MODES = ['light', 'dark', 'system'] as const;

const SWITCH_FLAG_MS = 300;

/** src/early.js reads the same record before the first paint. */
export const themeMode = storedValue('theme', z.enum(THEME_MODES), 'system');

const systemIsDark = window.matchMedia('(prefers-color-scheme: dark)');
/** Paper is white, and a browser prints no backgrounds. */
const isPrinting = window.matchMedia('print');

const isDark = {
  get: () =>
    !isPrinting.matches &&
    (themeMode.get() === 'system' ? systemIsDark.matches : themeMode.get() === 'dark'),
  subscribe(listener: () => void) {
    for (const media of [systemIsDark, isPrinting]) media.addEventListener('change', listener);
    const unsubscribe = themeMode.subscribe(listener);
    return () => {
      for (const media of [systemIsDark, isPrinting]) media.removeEventListener('change', listener);
      unsubscribe();
    };
  },
};

export const useIsDark = () => useObservable(isDark);

export function followThemeMode() {
  const page = document.documentElement;
  isDark.subscribe(() => {
    // The flag stops transitions, or each control would fade to its new colour at its own pace.
    page.toggleAttribute('data-theme-switching', true);
    page.classList.toggle('dark', isDark.get());
    setTimeout(() => page.toggleAttribute('data-theme-switching', false), SWITCH_FLAG_MS);
  });
}
