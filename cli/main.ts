#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';

import { SCENARIOS } from '../mocks/scenarios';
import { DEFAULT_STATE_FILE } from '../mocks/state-file';
import { serve } from './serve';

const wholeNumberUpTo = (max: number) => (text: string) => {
  if (!/^\d+$/.test(text) || Number(text) > max) {
    throw new InvalidArgumentError(`It must be a whole number from 0 to ${max}.`);
  }
  return Number(text);
};

const program = new Command('validesk')
  .description('The Validesk back-office console.')
  .showHelpAfterError('Run with --help for the usage.');

program
  .command('serve')
  .description('Serve the console with the sandbox as its back end.')
  .option('--port <number>', 'the port; 0 takes a free one', wholeNumberUpTo(65_535), 4400)
  .option('--host <host>', 'the address to listen on', '127.0.0.1')
  .addOption(
    new Option('--scenario <name>', 'how the sandbox behaves')
      .choices(Object.keys(SCENARIOS))
      .default('default'),
  )
  .option('--latency <ms>', 'a delay before every answer', wholeNumberUpTo(600_000), 0)
  .option('--state <file>', 'where the data is saved', DEFAULT_STATE_FILE)
  .addOption(new Option('--memory', 'save nothing').conflicts('state'))
  .action(serve);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
