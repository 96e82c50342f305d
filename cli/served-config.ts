import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

import { Hono } from 'hono';

import { isAbilityName } from '@/api/operations';
import { type Config, ConfigError, parseConfig, sameOriginConfig } from '@/lib/config';
import { isRecord, parseJson } from '@/lib/objects';

import { TRANSLATIONS_PATH } from './proxy';

const ADAPTER_PATH = '/adapter.js';

/** The file's own addresses of the services give way to the proxy's. */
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
  const unknown = config.lacks.filter((name) => !isAbilityName(name));
  if (unknown.length > 0) throw new ConfigError(unknown.map((name) => `lacks.${name}`));

  // As under nginx, the adapter that a config names lies beside it.
  const adapterFile =
    file && config.adapter && join(dirname(file), config.adapter.replace(/\?.*/, ''));
  // Parsing drops a last slash, and the console would refuse an empty address.
  return { config: { ...config, customerAppUrl: config.customerAppUrl || '/' }, adapterFile };
}

/** The adapter is read for each request, so a reload of the page shows an edit. */
export function configRoutes(config: Config, adapterFile: string | undefined) {
  if (!adapterFile) return new Hono().get('/config.json', (context) => context.json(config));

  const readAdapter = () => readFileSync(adapterFile, 'utf8');
  return new Hono()
    .get('/config.json', (context) => {
      // The console forgets what it found lacking when the adapter's address changes.
      const version = createHash('sha256').update(readAdapter()).digest('hex').slice(0, 8);
      const adapter = `${ADAPTER_PATH}?v=${version}`;
      return context.json({ ...config, adapter, translationsUrl: TRANSLATIONS_PATH });
    })
    .get(ADAPTER_PATH, (context) =>
      context.body(readAdapter(), 200, { 'Content-Type': 'text/javascript; charset=utf-8' }),
    );
}
