import { z } from 'zod';

import { getOperation, type Operation, withArea } from '../../contract/operations';
import { conceal, maskSecrets } from '../conceal';
import type { Client } from './client';
import type { Call, Exchange } from './exchange';
import { describeStatus, isSuccess, isWebPage, lacksOperation } from './expectations';
import { ignoreVerdict } from './outcomes';
import { valueAt } from './pointers';
import type { Settings } from './settings';

/** Printable ASCII without spaces, so that a token fits an HTTP header. */
export const TOKEN_PATTERN = /^[!-~]+$/;

const token = z.string().regex(TOKEN_PATTERN);
const tokensSchema = z.object({
  accessToken: token,
  refreshToken: token.optional().catch(undefined),
});

/** The checker's own sign-in. */
export class Session {
  /** Everything that must not be printed. */
  readonly secrets = new Set<string>();
  tokens: z.output<typeof tokensSchema> | undefined;
  /** The answer to the first sign-in. With a token there is none. */
  signInAnswer: Exchange | undefined;
  readonly #client: Client;
  readonly #settings: Settings;
  readonly #renewals = new Map<string | undefined, Promise<void>>();
  #capabilities: string[] | undefined;

  constructor(client: Client, settings: Settings) {
    this.#client = client;
    this.#settings = settings;
    const { credentials } = settings;
    if ('token' in credentials) this.tokens = { accessToken: credentials.token };
    this.secrets.add('token' in credentials ? credentials.token : credentials.password);
  }

  /** Signs in. `tokens` stays undefined if the server accepts the account but its answer is unusable. */
  async open() {
    if (!this.tokens) this.signInAnswer = await this.#signIn();
    if (!this.tokens) return;

    const user = await this.askWhoAmI().catch(ignoreVerdict);
    if (user && !this.signInAnswer && (user.status === 401 || isNotAnApi(user)))
      throw this.#cannotStart('check the token', user);
    this.#capabilities = z.array(z.string()).safeParse(valueAt(user?.json, '/capabilities')).data;
  }

  /** Switches to the tokens in an answer, if it has any. */
  adopt({ json }: Exchange) {
    const tokens = tokensSchema.safeParse(json).data;
    for (const secret of Object.values(tokens ?? {})) if (secret) this.secrets.add(secret);
    this.tokens = tokens ?? this.tokens;
  }

  /** Whether the account may call an operation. Undefined if the server sent no capabilities. */
  admits({ capabilities }: Operation) {
    const inArea = (name: string) => name.replace(withArea('{area}.'), `${this.#settings.area}.`);
    if (capabilities.length === 0) return true;
    return this.#capabilities?.some((held) => capabilities.map(inArea).includes(held));
  }

  askWhoAmI() {
    const operation = getOperation('getCurrentUser');
    return this.#client.send({ operation }, this.tokens?.accessToken);
  }

  /** Signs in again and retries if the token has expired, which a long run may cause. */
  async send(call: Call) {
    if (!call.operation.needsAccessToken) return this.#client.send(call, undefined);
    const used = this.tokens?.accessToken;
    const exchange = await this.#client.send(call, used);
    if (exchange.status !== 401) return exchange;

    const renewal = this.#renewals.get(used) ?? this.#renewIfExpired(used);
    this.#renewals.set(used, renewal);
    await renewal;
    const fresh = this.tokens?.accessToken;
    return fresh === used ? exchange : this.#client.send(call, fresh);
  }

  async #renewIfExpired(used: string | undefined) {
    if ((await this.askWhoAmI()).status === 401) await this.#signIn();
    else this.#renewals.delete(used);
  }

  async #signIn() {
    const { credentials } = this.#settings;
    if ('token' in credentials) throw new Error('The token expired during the check.');

    const call = { operation: getOperation('signIn'), body: credentials };
    const exchange = await this.#client.send(call, undefined);
    if (!isSuccess(exchange) || isNotAnApi(exchange))
      throw this.#cannotStart(`sign in as ${credentials.email}`, exchange);
    this.adopt(exchange);
    return exchange;
  }

  #cannotStart(action: string, exchange: Exchange) {
    const request = maskSecrets(
      `${exchange.method} ${exchange.url}`,
      exchange.isAdapted ? this.secrets : [],
    );
    const answer = conceal(describeStatus(exchange.call.operation, exchange), this.secrets);
    const hint = isNotAnApi(exchange) ? '\nIs --api the base of the API, with its path?' : '';
    return new Error(`Cannot ${action}: ${request} answered ${answer}${hint}`);
  }
}

const isNotAnApi = (exchange: Exchange) =>
  exchange.status === 404 || lacksOperation(exchange) || isWebPage(exchange);
