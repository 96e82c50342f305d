import './fake-clock';
import 'fake-indexeddb/auto';
import './matchers';

import { format } from 'node:util';

import { configure } from '@testing-library/dom';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, vi } from 'vitest';

import { startUser } from './actions';
import { recordError, takeUndeclaredErrors } from './errors';
import { server, startNetwork } from './network';
import { textOf } from './queries';
import { closePage } from './render-route';
import { TEST_NOW } from './sandbox';
import { InlineWorker } from './worker';

// happy-dom has no canvas. A chart's summary and its table of values still render.
vi.mock('echarts-for-react/lib/core', () => ({ default: () => null }));

// Frames do not load here, so only the browser tests see an email's HTML.
vi.mock('@/features/communication/email-frame', () => ({ EmailFrame: () => null }));

// Mocked modules survive `vi.resetModules`, so Chakra's style caches stay warm between pages.
vi.mock('@/ui/theme/system', (importOriginal) => importOriginal());

// The page's text says more than the first few thousand characters of its markup.
configure({ getElementError: (message, scope) => new Error(`${message}\n\n${textOf(scope)}`) });

// MSW reads a stack trace for each handler of each request. Vitest's 100 frames make that slow.
Error.stackTraceLimit = 15;

let stopNetwork: () => Promise<void>;

beforeEach(async () => {
  vi.setSystemTime(TEST_NOW);
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('Worker', InlineWorker);
  startUser();
  stopNetwork = await startNetwork();
  vi.spyOn(console, 'error').mockImplementation((...parts) => recordError(format(...parts)));
});

afterEach(async () => {
  await closePage();
  await stopNetwork();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  localStorage.clear();
  sessionStorage.clear();
  document.cookie = 'language=; path=/; max-age=-1';

  const errors = takeUndeclaredErrors();
  expect(errors, `console errors and failed requests: ${errors.join('\n')}`).toEqual([]);
  expect(server.sandbox.violations, 'answers that break the contract').toEqual([]);
});
