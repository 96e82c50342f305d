import { setImmediate as nextTurn } from 'node:timers/promises';

import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import { createRoot } from 'react-dom/client';
import { vi } from 'vitest';

import type { Language } from '@/i18n/language';

import type { TestScenario } from '../../mocks/testing';
import { cancelTimers, finishWork, settle, track } from './clock';
import { configure, server } from './network';

interface RouteOptions {
  /** Who is signed in, `admin` by default. */
  account?: string | null;
  scenario?: TestScenario;
  language?: Language;
  /** Values that replace those of the sandbox's config.json. */
  config?: object;
}

/** Styles go to a detached element: with them in the document, every role query is slow. */
const styles = createCache({
  key: 'css',
  container: document.createElement('div'),
  stylisPlugins: [],
});

let unload: (() => Promise<void>) | undefined;

export async function closePage() {
  const closing = unload?.();
  unload = undefined;
  await closing;
}

/** Starts the app from fresh modules, so that only storage and cookies outlive a page. */
async function loadPage(changeAddress?: () => void) {
  await closePage();
  changeAddress?.();
  vi.resetModules();

  let isOpen = true;
  const send = fetch;
  const pushState = history.pushState.bind(history);
  const replaceState = history.replaceState.bind(history);
  const loadSoon = (change?: () => void) => void track(nextTurn().then(() => loadPage(change)));
  const listening = vi.spyOn(window, 'addEventListener');
  const spies = [
    listening,
    vi.spyOn(location, 'reload').mockImplementation(() => loadSoon()),
    vi
      .spyOn(location, 'replace')
      .mockImplementation((url) => loadSoon(() => replaceState(null, '', url))),
    // A closed page never hears the answers to its requests.
    vi
      .spyOn(window, 'fetch')
      .mockImplementation((...input) =>
        send(...input).finally(() => isOpen || new Promise(() => undefined)),
      ),
  ];
  const root = createRoot(document.body.appendChild(document.createElement('div')));

  unload = async () => {
    isOpen = false;
    root.unmount();
    // Chakra's overlays clean up in animation frames.
    await vi.advanceTimersByTimeAsync(50);
    cancelTimers();
    for (const call of listening.mock.calls) window.removeEventListener(...call);
    for (const spy of spies) spy.mockRestore();
    // The router wraps these two methods.
    Object.assign(history, { pushState, replaceState });
    document.body.replaceChildren();
    for (const element of [document.documentElement, document.body])
      for (const name of element.getAttributeNames()) element.removeAttribute(name);
  };

  const { createApp } = await import('@/app');
  void createApp().then((app) => root.render(<CacheProvider value={styles}>{app}</CacheProvider>));
}

async function storeSession(account: string) {
  const { accessToken, refreshToken, accessExpiresAt } = await server.signIn(account);
  const value = { serial: 1, session: 1, accessToken, refreshToken, expiresAt: accessExpiresAt };
  localStorage.setItem('validesk.auth', JSON.stringify({ version: 1, value }));
}

/** Opens the whole console at this address, on the test's sandbox, and waits until it is idle. */
export async function renderRoute(path: string, options: RouteOptions = {}) {
  const { account = 'admin', scenario, language, config } = options;
  if (scenario) await server.sandbox.switchScenario(scenario);
  if (account) await storeSession(account);
  if (language) document.cookie = `language=${language}; path=/`;
  if (config) configure(config);
  await visit(path);
}

/** Loads another address in the same browser, as typing it into the address bar does. */
export async function visit(path: string) {
  await loadPage(() => history.pushState(null, '', path));
  await settle();
}

/** Goes to an address as a link does, which is much cheaper than loading the page anew. */
export async function navigate(path: string) {
  history.pushState(null, '', path);
  await settle();
}

export async function reload() {
  await loadPage();
  await settle();
}

/** Checks what a write did, at once and again after a reload. */
export async function expectLasting(check: () => unknown) {
  await check();
  await reload();
  await check();
}

export async function goBack() {
  history.back();
  await finishWork();
  await settle();
}

/** The path and query in the address bar. */
export const address = () => location.pathname + location.search;
