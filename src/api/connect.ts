import { ConfigError, getConfig } from '@/lib/config';

import { isAbilityName } from './operations';
import { loadAdapter } from './send';

/** Loads the adapter and validates `lacks`, the two config fields that name operations. */
export async function connect() {
  const { lacks, adapter } = getConfig();
  const unknown = lacks.filter((name) => !isAbilityName(name));
  if (unknown.length > 0) throw new ConfigError(['lacks'], `(${unknown.join(', ')})`);
  if (!adapter) return;
  await loadAdapter(adapter).catch((error: unknown) => {
    throw new ConfigError(['adapter'], error instanceof Error ? error.message : String(error));
  });
}
