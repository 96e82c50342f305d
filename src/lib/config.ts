import * as z from 'zod/mini';

/** How long the start waits for config.json, and then for the adapter that it names. */
export const CONFIG_TIMEOUT_MS = 10_000;

const RESERVED_AREAS = ['admin', 'api', 'assets', 'auth', 'dashboard', 'error', 'logout'];

const address = z.pipe(
  z.string().check(z.regex(/^(https?:\/\/[^\s/]|\/(?!\/))\S*$/)),
  z.transform((url) => url.replace(/\/+$/, '')),
);

const configSchema = z.strictObject({
  brand: z._default(z.string().check(z.minLength(1)), 'Validesk'),
  environment: z._default(z.enum(['development', 'staging', 'production']), 'production'),
  area: z._default(
    z.string().check(
      z.regex(/^[a-z][a-z0-9-]*$/),
      z.refine((area) => !RESERVED_AREAS.includes(area)),
    ),
    'validation',
  ),
  apiUrl: address,
  statisticsUrl: address,
  translationsUrl: address,
  customerAppUrl: address,
  timeZone: z._default(z.string().check(z.refine(isTimeZone)), 'Europe/Prague'),
  filterStyle: z._default(z.enum(['brackets', 'underscore']), 'brackets'),
  vatRate: z._default(z.number().check(z.gte(0), z.lte(100)), 21),
  // Must be a local path, since the CSP allows scripts only from the console's origin.
  adapter: z.optional(z.string().check(z.regex(/^\/(?![/\\])\S+$/))),
  lacks: z._default(z.array(z.string()), []),
  serverVersion: z.optional(z.string()),
  google: z.optional(
    z.strictObject({
      clientId: z.string().check(z.minLength(1)),
      scriptUrl: z._default(address, 'https://accounts.google.com/gsi/client'),
    }),
  ),
  accounts: z._default(z.array(z.strictObject({ email: z.string(), password: z.string() })), []),
});

export type Config = z.output<typeof configSchema>;
export type Environment = Config['environment'];

export class ConfigError extends Error {
  /** The invalid fields. Empty if the file itself could not be read. */
  readonly fields: string[];
  /** An explanation, where the field's general rule is not enough. */
  readonly detail: string | undefined;

  constructor(fields: string[], detail?: string) {
    super(`config.json is invalid: ${fields.join(', ') || 'it is not a JSON object'}`);
    this.fields = fields;
    this.detail = detail;
  }
}

export function parseConfig(json: unknown): Config {
  const result = configSchema.safeParse(json);
  if (result.success) return result.data;

  const fields = result.error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => [...issue.path, key].join('.'))
      : [issue.path.join('.')],
  );
  throw new ConfigError([...new Set(fields)].filter(Boolean));
}

/** Everything on one origin, as the sandbox serves it. */
export const sameOriginConfig = parseConfig({
  apiUrl: '/api',
  statisticsUrl: '/statistics',
  translationsUrl: '/api',
  customerAppUrl: '/',
});

let current = sameOriginConfig;

/** Call this when the value is needed, not at import: config.json arrives after the code. */
export const getConfig = () => current;

export function setConfig(config: Config) {
  current = config;
}

function isTimeZone(timeZone: string) {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}
