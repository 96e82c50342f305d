import { QueryClientProvider } from '@tanstack/react-query';
import { RouterProvider } from '@tanstack/react-router';
import * as z from 'zod/mini';

import { connect } from '@/api/connect';
import { onFirstLack } from '@/api/known-abilities';
import { firstPrefetch } from '@/api/prefetch';
import { createQueryClient } from '@/api/query-client';
import { fetchRemoteTexts } from '@/api/remote-texts';
import { titleOfFailure } from '@/i18n/describe-failure';
import { getLanguage, type Language } from '@/i18n/language';
import { overlayTexts, startTranslating } from '@/i18n/setup';
import { sleep, within } from '@/lib/browser';
import { CONFIG_TIMEOUT_MS, ConfigError, parseConfig, setConfig } from '@/lib/config';
import { CODE_TIMEOUT_MS } from '@/lib/missing-code';
import { watchSession } from '@/session/watch-session';
import { ConfigErrorPage } from '@/shell/config-error-page';
import { RateLimitNotice } from '@/shell/rate-limit-notice';
import { toastFailure } from '@/ui/feedback/toast';
import { followThemeMode } from '@/ui/theme/color-mode';
import { ThemeProvider } from '@/ui/theme/theme-provider';

import { createConsoleRouter } from './router';

// zod would otherwise try `new Function`, which the content security policy reports.
z.config({ jitless: true });

/** The longest that the first render waits for the route's code to load and ask for its data. */
const ROUTE_CODE_WAIT_MS = 150;

/** Applies the config. Returns its error if it is invalid. */
async function configure(configJson: unknown) {
  try {
    setConfig(parseConfig(configJson));
    await connect();
    return undefined;
  } catch (error) {
    if (error instanceof ConfigError) return error;
    throw error;
  }
}

async function startConsole(language: Language) {
  const queryClient = createQueryClient((error) => toastFailure(titleOfFailure(error), error));
  const router = createConsoleRouter(queryClient);
  const loaded = router.load();
  watchSession(() => {
    void queryClient.invalidateQueries();
    void router.invalidate();
  });
  // Once the server lacks one thing, refetch cached lists so that their filters are verified too.
  onFirstLack(() => void queryClient.invalidateQueries(undefined, { cancelRefetch: false }));
  void fetchRemoteTexts(language).then((texts) => overlayTexts(language, texts));
  // The first render computes the theme, so send the page's request first and let the two overlap.
  // Without this a warm list takes 15 % longer.
  await Promise.race([firstPrefetch, loaded, sleep(ROUTE_CODE_WAIT_MS)]);

  return (
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={router} />
      <RateLimitNotice />
    </QueryClientProvider>
  );
}

/** Loads the configuration and the texts, starts the console, and returns its root element. */
export async function createApp() {
  const language = getLanguage();
  document.documentElement.lang = language;
  followThemeMode();

  const configJson = fetch('/config.json').then((response): Promise<unknown> => response.json());
  const configured = within(CONFIG_TIMEOUT_MS, configJson)
    .catch(() => undefined)
    .then(configure);
  const [fault] = await Promise.all([
    configured,
    within(CODE_TIMEOUT_MS, startTranslating(language)),
  ]);

  return (
    <ThemeProvider>
      {fault ? <ConfigErrorPage error={fault} /> : await startConsole(language)}
    </ThemeProvider>
  );
}
