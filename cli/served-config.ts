import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

import { Hono } from 'hono';

import { checkLacks } from '@/api/operations';
import { type Config, parseConfig, sameOriginConfig } from '@/lib/config';
import { isRecord, parseJson } from '@/lib/objects';

import { TRANSLATIONS_PATH } from './proxy';
import type { Services } from './services';

const ADAPTER_PATH = '/adapter.js';

/** Reads a config file, replacing its service addresses with the proxy's. */
export function readConfig(file: string | undefined) {
  if (file && !existsSync(file)) throw new Error(`--config names ${file}, which does not exist.`);
  const fields = file ? parseJson(readFileSync(file, 'utf8')) : {};
  if (!isRecord(fields)) throw new Error(`${file ?? ''} is not a JSON object.`);

  const { apiUrl, statisticsUrl, translationsUrl } = sameOriginConfig;
  const config = parseConfig({
    customerAppUrl: '/',
    ...fields,
    apiUrl,
    statisticsUrl,
    translationsUrl,
  });
  checkLacks(config.lacks);
  // As under nginx, the adapter that a config names lies beside it.
  const adapterFile = file && config.adapter && join(dirname(file), config.adapter);
  // Parsing strips a trailing slash, turning `/` into an empty address that the console would refuse.
  return { config: { ...config, customerAppUrl: config.customerAppUrl || '/' }, adapterFile };
}

/** The adapter is read for each request, so a reload of the page shows an edit. */
export function configRoutes(config: Config, services: Services, adapterFile: string | undefined) {
  const readAdapter = () => (adapterFile ? readFileSync(adapterFile, 'utf8') : undefined);
  const adapted = adapterFile && { adapter: ADAPTER_PATH, translationsUrl: TRANSLATIONS_PATH };

  return new Hono()
    .get('/config.json', (context) => {
      // The console remembers what a server lacks by `serverVersion`, so it must differ for each back end.
      const identity = JSON.stringify([config.serverVersion, services, readAdapter()]);
      const serverVersion = createHash('sha256').update(identity).digest('hex').slice(0, 8);
      return context.json({ ...config, ...adapted, serverVersion });
    })
    .get(ADAPTER_PATH, (context) => {
      const source = readAdapter();
      if (source === undefined) return context.notFound();
      return context.body(source, 200, { 'Content-Type': 'text/javascript; charset=utf-8' });
    });
}
