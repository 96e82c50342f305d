import { isKeyOf, isRecord } from '@/lib/objects';

import { ensureChromium } from './chromium';
import { ContractError } from './client/redocly';
import { build, buildDemo, generate } from './pipeline';
import { ensurePrograms } from './programs';

const TARGETS = {
  generate,
  build,
  demo: buildDemo,
  chromium: ensureChromium,
  programs: ensurePrograms,
};

try {
  for (const target of process.argv.slice(2)) {
    if (!isKeyOf(TARGETS, target)) throw new Error(`There is no target "${target}".`);
    await TARGETS[target]();
  }
} catch (error) {
  if (isRecord(error) && typeof error.stdout === 'string') console.error(error.stdout);
  console.error(error instanceof Error ? error.message : error);
  if (error instanceof ContractError) console.error(error.frame);
  process.exitCode = 1;
}
