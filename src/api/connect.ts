import { within } from '@/lib/browser';
import { CONFIG_TIMEOUT_MS, ConfigError, getConfig } from '@/lib/config';

import { checkLacks } from './operations';
import { loadAdapter } from './send';

/** Loads the adapter and validates `lacks`, the two config fields that name operations. */
export async function connect() {
  const { lacks, adapter } = getConfig();
  checkLacks(lacks);
  if (!adapter) return;
  await within(CONFIG_TIMEOUT_MS, loadAdapter(adapter)).catch((error: unknown) => {
    throw new ConfigError(['adapter'], error instanceof Error ? error.message : String(error));
  });
}
