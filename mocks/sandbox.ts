import { bearerOf } from '../contract/bearer';
import { findOperation, getOperation, type Operation } from '../contract/operations';
import { Refusal } from '../contract/refusal';
import { readInput } from '../contract/validation';
import { serveDocument } from './areas/orders/documents';
import { serveImage } from './areas/products/image-files';
import { audit } from './engine/audit';
import { createCall } from './engine/call';
import { type LoggedCall, withCall } from './engine/call-log';
import { findStatefulHandler, runHandler } from './engine/dispatch';
import type { Home } from './engine/home';
import { onceForKey } from './engine/idempotency';
import { makeUpAnswer } from './engine/made-up/answer';
import { answerAsDocumented } from './engine/personalities/documented';
import { createFaker } from './engine/random';
import type { Collections } from './engine/records';
import { type Dataset, type Scenario, SCENARIOS } from './engine/scenarios';
import { seedCollections } from './engine/seed';
import { admit } from './engine/sessions';
import { Store } from './engine/store';
import { answerSwitched, type Switch } from './engine/switches';
import { wait } from './engine/wait';
import { AREAS } from './generated/areas';

export interface SandboxOptions {
  scenario?: Scenario;
  latencyMs?: number;
  now?: () => Date;
  warn?: (message: string) => void;
}

/** A back end for the console: it takes a Request and gives a Response. */
export class Sandbox {
  scenario: Scenario;
  latencyMs: number;
  store: Store;
  /** The operations that are not `normal`, by id. */
  switches = new Map<string, Switch>();
  log: LoggedCall[] = [];
  readonly now: () => Date;
  readonly #warn: (message: string) => void;
  readonly #home: Home;
  readonly #stores = new Map<Dataset, Store>();
  readonly #luck = createFaker('flaky');

  constructor(home: Home, options: SandboxOptions = {}) {
    this.scenario = options.scenario ?? 'default';
    this.latencyMs = options.latencyMs ?? 0;
    this.now = options.now ?? (() => new Date());
    this.#warn = options.warn ?? console.warn;
    this.#home = home;
    this.store = this.#openStore();
  }

  /** Sessions survive a switch, and a reset too. */
  async switchScenario(scenario: Scenario) {
    this.scenario = scenario;
    await this.#useStore(this.#stores.get(SCENARIOS[scenario].dataset) ?? this.#openStore());
  }

  async reset() {
    await this.#useStore(this.#openStore({}));
  }

  async expireAccessTokens() {
    await this.#changeSessions((all) => all.map((session) => ({ ...session, accessExpiresAt: 0 })));
  }

  async endSessions() {
    await this.#changeSessions(() => []);
  }

  /** Returns a function that sets the operation back to `normal`. */
  setSwitch(operationId: string, position: Switch) {
    const { id } = getOperation(operationId);
    if (position === 'normal') this.switches.delete(id);
    else this.switches.set(id, position);
    return () => void this.switches.delete(id);
  }

  async fetch(request: Request, ip?: string): Promise<Response> {
    const { method } = request;
    const { pathname, search } = new URL(request.url);
    const operation = findOperation(method, pathname);
    const position = (operation && this.switches.get(operation.id)) ?? 'normal';

    const plain = (sent: Request) => this.#answer(sent, ip);
    const answer = () =>
      this.scenario === 'documented' ? answerAsDocumented(request, plain) : plain(request);
    const response = await (operation ? answerSwitched(operation, position, answer) : answer());

    const call = { at: this.now(), method, path: pathname + search, operation, position };
    this.log = withCall(this.log, { ...call, status: response.status });
    return response;
  }

  protected seed(dataset: Dataset, saved?: Partial<Collections>) {
    return seedCollections(AREAS, dataset, this.now(), saved);
  }

  async #answer(request: Request, ip: string | undefined) {
    try {
      const image = serveImage(this.store, request);
      if (image) return image;

      await this.#imitateNetwork();
      const operation = findOperation(request.method, new URL(request.url).pathname);
      if (!operation) return await serveDocument(this.#home, this.store, request, this.now());
      return await this.#perform(operation, request, ip);
    } catch (error) {
      if (error instanceof Refusal) return error.toResponse();
      this.#warn(
        `${request.method} ${request.url}: ${String(error instanceof Error ? error.stack : error)}`,
      );
      return new Refusal(500, { detail: 'The sandbox failed, and changed nothing.' }).toResponse();
    }
  }

  async #perform(operation: Operation, request: Request, ip: string | undefined) {
    const { store } = this;
    const now = this.now();
    const staff = operation.needsAccessToken
      ? admit(store, request, now, operation.capabilities)
      : undefined;
    const input = await readInput(operation, request);
    const call = createCall(
      { operationId: operation.id, areas: AREAS, store, now, staff, bearer: bearerOf(request) },
      input,
    );

    const isStateful = this.scenario !== 'generated' || operation.area === 'auth';
    const handler = isStateful ? findStatefulHandler(operation, call) : undefined;
    const run = async () =>
      handler ? runHandler(operation, request, handler) : makeUpAnswer(operation, call);
    if (!operation.isWrite) return run();

    const write = { operation, request, ip, input, call };
    try {
      return await store.transaction(() =>
        onceForKey(write, async () => {
          const response = await run();
          audit(write);
          return response;
        }),
      );
    } catch (error) {
      if (error instanceof Refusal) await store.transaction(() => audit(write, error));
      throw error;
    }
  }

  async #imitateNetwork() {
    const isFlaky = this.scenario === 'flaky';
    const delay = this.latencyMs + (isFlaky ? this.#luck.number.int({ min: 200, max: 1200 }) : 0);
    const fails = isFlaky && this.#luck.datatype.boolean(0.2);
    if (delay > 0) await wait(delay);
    if (fails) throw new Refusal(503, { detail: 'The flaky scenario failed this request.' });
  }

  #openStore(saved?: Partial<Collections>) {
    const { dataset } = SCENARIOS[this.scenario];
    // Only the default data is saved, so trying another scenario never overwrites it.
    const storage = dataset === 'default' ? this.#home.storage : undefined;
    const data = this.seed(dataset, saved ?? storage?.read());
    storage?.write(data);
    const store = new Store(data, storage?.write);
    this.#stores.set(dataset, store);
    return store;
  }

  async #useStore(store: Store) {
    const sessions = this.store.all('sessions');
    this.store = store;
    await this.#changeSessions(() => sessions);
  }

  #changeSessions(change: (sessions: Collections['sessions']) => Collections['sessions']) {
    const { store } = this;
    return store.transaction(() => store.replaceAll('sessions', change(store.all('sessions'))));
  }
}
