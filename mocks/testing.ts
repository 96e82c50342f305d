import type { OperationId } from '@/api/operations';

import { startServer } from '../cli/server';
import { findOperation, type Operation } from '../contract/operations';
import { describeViolation, findViolations } from '../contract/violations';
import { SANDBOX_PASSWORD } from './areas/staff/seed';
import { answerTersely } from './engine/personalities/terse';
import type { Collections } from './engine/records';
import type { Dataset, Scenario } from './engine/scenarios';
import { statusOf, type Switch } from './engine/switches';
import { sandboxRoutes } from './http';
import { nodeHome } from './node-home';
import { Sandbox, type SandboxOptions } from './sandbox';

/** Noon in Prague, on a Monday. */
export const TEST_NOW = new Date('2026-07-20T10:00:00Z');

interface RecordedCall {
  operation: string | undefined;
  url: URL;
  headers: Headers;
  body: unknown;
  status?: number;
}

/** `terse` is the `documented` scenario behind `answerTersely`. Only tests have it. */
export type TestScenario = Scenario | 'terse';

type TestOptions = Omit<SandboxOptions, 'scenario'> & {
  scenario?: TestScenario;
  stateFile?: string;
};

const scenarioOf = (name: TestScenario) => (name === 'terse' ? 'documented' : name);

const seeds = new Map<string, Partial<Collections>>();

function deepFreeze(value: unknown) {
  if (typeof value !== 'object' || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value ?? {})).forEach(deepFreeze);
}

/** Records its calls, and checks its own answers against the contract. */
class TestSandbox extends Sandbox {
  readonly calls: RecordedCall[] = [];
  readonly violations: string[] = [];
  #isTerse: boolean;

  constructor({ scenario = 'default', stateFile, ...options }: TestOptions) {
    super(nodeHome(stateFile, options.warn), { ...options, scenario: scenarioOf(scenario) });
    this.#isTerse = scenario === 'terse';
  }

  /** Sandboxes share one seed, frozen so that no test can change it for the next. */
  protected override seed(dataset: Dataset, saved: Partial<Collections> = {}) {
    if (dataset === 'large' || Object.keys(saved).length > 0) return super.seed(dataset, saved);
    const key = `${dataset} ${this.now().toISOString()}`;
    const seed = seeds.get(key) ?? super.seed(dataset);
    deepFreeze(seed);
    seeds.set(key, seed);
    return seed;
  }

  override switchScenario(scenario: TestScenario) {
    this.#isTerse = scenario === 'terse';
    return super.switchScenario(scenarioOf(scenario));
  }

  override async fetch(request: Request, ip?: string) {
    const url = new URL(request.url);
    const operation = findOperation(request.method, url.pathname);
    const body: unknown = await request
      .clone()
      .json()
      .catch(() => undefined);
    const call: RecordedCall = { operation: operation?.id, url, headers: request.headers, body };
    // A call that a switch refuses never reaches its operation.
    if (!statusOf(operation && this.switches.get(operation.id))) this.calls.push(call);

    // Terse answers break the contract on purpose, so the check comes before they are reshaped.
    const answer = async (sent: Request) => this.#check(operation, await super.fetch(sent, ip));
    const response = await (this.#isTerse ? answerTersely(request, answer) : answer(request));
    call.status = response.status;
    return response;
  }

  async #check(operation: Operation | undefined, response: Response) {
    if (operation && response.type !== 'error') {
      const contentType = response.headers.get('Content-Type') ?? '';
      const answer = { status: response.status, contentType, text: await response.clone().text() };
      this.violations.push(
        ...findViolations(operation, answer).map(
          (fault) => `${operation.id}: ${describeViolation(fault)}`,
        ),
      );
    }
    return response;
  }
}

/** Serves a fresh sandbox over HTTP, for unit and browser tests alike. */
export async function startTestServer(options: TestOptions = {}) {
  let time = TEST_NOW.getTime();
  const sandbox = new TestSandbox({ now: () => new Date(time), ...options });
  const server = await startServer(sandboxRoutes(sandbox), { host: '127.0.0.1', port: 0 });

  async function request(
    method: string,
    path: string,
    { token, body }: { token?: string; body?: unknown } = {},
  ) {
    const response = await fetch(server.url + path, {
      method,
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: JSON.stringify(body),
    });
    const json: unknown = await response
      .clone()
      .json()
      .catch(() => undefined);
    return { status: response.status, body: json, response };
  }

  async function signIn(role = 'admin') {
    const body = { email: `${role}@example.test`, password: SANDBOX_PASSWORD };
    await request('POST', '/api/auth/login', { body });
    const session = sandbox.store.all('sessions').at(-1);
    if (!session) throw new Error(`${role} could not sign in.`);
    const send = (method: string, path: string, body?: unknown) =>
      request(method, path, { token: session.accessToken, body });
    return { ...session, send };
  }

  return {
    ...server,
    sandbox,
    request,
    signIn,
    /** Returns a function that sets the operation back to `normal`. */
    switch: (operation: OperationId, position: Switch) => sandbox.setSwitch(operation, position),
    callsTo: (operation: string) => sandbox.calls.filter((call) => call.operation === operation),
    /** What was sent to an operation, the oldest first. */
    bodiesOf: (operation: string) =>
      sandbox.calls.filter((call) => call.operation === operation).map(({ body }) => body),
    advanceClock: (ms: number) => void (time += ms),
    /** The newest order that has these values. */
    findOrder(wanted: Record<string, unknown>) {
      const order = sandbox.store
        .all('orders')
        .findLast((candidate) =>
          Object.entries(wanted).every(([key, value]) => Reflect.get(candidate, key) === value),
        );
      if (!order) throw new Error(`The seed has no order with ${JSON.stringify(wanted)}.`);
      return order;
    },
  };
}
