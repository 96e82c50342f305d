import { readFileSync } from 'node:fs';
import { relative } from 'node:path';

import { z } from 'zod';

import { runTool, startTool } from '../steps.ts';

const CONFIG = '--config=openapi/redocly.yaml';

/** Breaking one of these gives wrong code. The other rules are conventions, for `npm run lint`. */
const FATAL_RULES = [
  'no-unresolved-refs',
  'struct',
  'operation-operationId-unique',
  'path-parameters-defined',
];

const position = z.object({ line: z.number(), col: z.number() });
const reportSchema = z.object({
  problems: z.array(
    z.object({
      ruleId: z.string(),
      message: z.string(),
      location: z.tuple(
        [z.object({ source: z.object({ ref: z.string() }), start: position })],
        z.unknown(),
      ),
    }),
  ),
});

/** A mistake in a file of the contract. */
export class ContractError extends Error {
  readonly loc: { file: string; line: number; column: number };
  readonly isFatal: boolean;

  constructor(cause: string, loc: ContractError['loc'], isFatal = true) {
    super(`${relative('.', loc.file)}:${loc.line}:${loc.column}: ${cause}`);
    this.loc = loc;
    this.isFatal = isFatal;
  }

  /** The lines around the mistake, with a mark below it. */
  get frame() {
    const { file, line, column } = this.loc;
    return readFileSync(file, 'utf8')
      .split('\n')
      .map((text, index) => `${String(index + 1).padEnd(4)} | ${text}`)
      .toSpliced(line, 0, `     | ${'^'.padStart(column)}`)
      .slice(Math.max(line - 3, 0), line + 3)
      .join('\n');
  }
}

export const bundleContract = (file: string, output: string) =>
  runTool('redocly', 'bundle', file, CONFIG, `--output=${output}`);

/** A file that is not YAML comes back as a message, which holds the place. */
function readParseError(text: string) {
  const [, cause, file, line, column] = /([^:\n]+) in "(.+)" \((\d+):(\d+)\)/.exec(text) ?? [];
  if (!cause || !file) return undefined;
  const loc = { file, line: Number(line), column: Number(column) };
  return new ContractError(`This is not valid YAML: ${cause.replace(/^[\s-]+/, '')}.`, loc);
}

/** Lints the contract, and returns its worst mistake if it has any. */
export async function findMistake(file: string) {
  const { stdout, stderr } = await startTool('redocly', 'lint', file, CONFIG, '--format=json');
  const { problems } = reportSchema.parse(stdout.trim() ? JSON.parse(stdout) : { problems: [] });
  const mistakes = problems.map(({ ruleId, message, location: [{ source, start }] }) => {
    const loc = { file: source.ref, line: start.line, column: start.col };
    return new ContractError(message, loc, FATAL_RULES.includes(ruleId));
  });
  return (
    readParseError([...problems.map(({ message }) => message), stderr].join('\n')) ??
    mistakes.find(({ isFatal }) => isFatal) ??
    mistakes[0]
  );
}
