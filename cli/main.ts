#!/usr/bin/env node
import { Command, Option } from 'commander';

import { sameOriginConfig } from '@/lib/config';

import { SCENARIOS } from '../mocks/engine/scenarios';
import { DEFAULT_STATE_FILE } from '../mocks/engine/state-file';
import { check, EXIT_CODES, FORMATS } from './check/command';
import { areaName, webOrigin, webOrigins, wholeNumber } from './flags';
import { serve } from './serve';

const API = ['--api <url>', 'the API of a real back end'] as const;
const STATISTICS = [
  '--statistics <url>',
  "its statistics service (default: /statistics on the API's origin)",
] as const;
const TRANSLATIONS = [
  '--translations <url>',
  'its translation service (default: the API)',
] as const;

const program = new Command('validesk')
  .description('The Validesk back-office console.')
  .showHelpAfterError('Run with --help for the usage.');

program
  .command('serve')
  .description('Serve the console, with the sandbox or a real back end behind it.')
  .option('--port <number>', 'the port; 0 takes a free one', wholeNumber(0, 65_535), 4400)
  .option('--host <host>', 'the address to listen on', '127.0.0.1')
  .optionsGroup('With the sandbox:')
  .addOption(
    new Option('--scenario <name>', 'how the sandbox behaves')
      .choices(Object.keys(SCENARIOS))
      .default('default'),
  )
  .option('--latency <ms>', 'a delay before every answer', wholeNumber(0, 600_000), 0)
  .option('--state <file>', 'where the data is saved', DEFAULT_STATE_FILE)
  .addOption(new Option('--memory', 'save nothing').conflicts('state'))
  .optionsGroup('With a real back end:')
  .addOption(new Option(...API).conflicts(['scenario', 'latency', 'state', 'memory']))
  .option(...STATISTICS)
  .option(...TRANSLATIONS)
  .option('--config <file>', 'a config.json with the other settings, such as area or google')
  .option('--adapter <file>', "an ES module that reshapes the back end's requests and answers")
  .option(
    '--images <origins...>',
    "where product images and avatars are, if not on the API's origin",
    webOrigins,
  )
  .option('--validate', 'print every request and answer that breaks the contract')
  .action(serve);

program
  .command('check')
  .description('Check a back end against the contract.')
  .requiredOption(...API)
  .option(...STATISTICS)
  .option(...TRANSLATIONS)
  .option('--email <address>', 'the account to sign in with; its password is VALIDESK_PASSWORD')
  .addOption(new Option('--token <token>', 'an access token instead').env('VALIDESK_TOKEN'))
  .option('--origin <url>', "the console's origin, which CORS must admit", webOrigin)
  .option('--area <name>', 'as in config.json', areaName, sameOriginConfig.area)
  .addOption(
    new Option('--filter-style <style>', 'as in config.json')
      .choices(['brackets', 'underscore'])
      .default(sameOriginConfig.filterStyle),
  )
  .option('--tag <names...>', 'only the operations with these tags')
  .option('--adapter <file>', 'a module that reshapes requests and answers, as in the console')
  .option('--strict', 'fail on notes too, and on anything assumed that the server lacks')
  .option('--write', 'check the writes too, which changes data on the server')
  .option('--fixtures <file>', 'the records that --write may change')
  .option('--yes', 'do not ask before writing')
  .addOption(
    new Option('--format <format>', 'how to write the report')
      .choices(Object.keys(FORMATS))
      .default('text'),
  )
  .option('--timeout <ms>', 'how long an answer may take', wholeNumber(1, 600_000), 30_000)
  .option('--concurrency <number>', 'how many requests run at once', wholeNumber(1, 32), 4)
  .addHelpText('after', '\nExits with 0 if compatible, 1 on findings, and 2 if it could not run.')
  // Commander exits with 1 for a wrong flag, but here 1 means findings.
  .exitOverride(({ exitCode }) => process.exit(exitCode && EXIT_CODES.couldNotRun))
  .action(check);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
