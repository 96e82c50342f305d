import { afterAll, afterEach, expect, test } from 'vitest';

import { describeViolation } from '../../../contract/violations';
import { type Drift, startDriftingServer } from '../../testing';
import type { Report } from '../report';
import type { Settings } from '../settings';

/** A test case: a fault in one operation, and the start of every finding that it must cause. */
type Case = [
  name: string,
  id: string,
  drift: Drift,
  starts: string[],
  options?: Partial<Settings> & { on?: string },
];

export const insteadOf =
  (status: number, answer: (response: Response) => Response | Promise<Response>): Drift =>
  async (request, pass) => {
    const response = await pass(request);
    return response.status === status ? answer(response) : response;
  };

export const problem = (status: number) => () =>
  Response.json(
    { title: 'No', status },
    { status, headers: { 'Content-Type': 'application/problem+json' } },
  );

export const rename = (from: string, to: string) => (record: Record<string, unknown>) => {
  record[to] = record[from];
  Reflect.deleteProperty(record, from);
};

const findingsOf = ({ operations }: Report) =>
  operations.flatMap(({ checks }) =>
    checks.flatMap(({ name, status, findings = [] }) =>
      findings.map((finding) => {
        const kind = status === 'missing' ? `assumed, ${finding.grade}` : finding.grade;
        return `${kind}: ${name} ${describeViolation(finding)}`;
      }),
    ),
  );

/** Starts one server for the test file. Its drifts are cleared after each test. */
export async function serveDrifts() {
  const server = await startDriftingServer();
  afterEach(() => server.drifts.clear());
  afterAll(() => server.close());

  const admitting =
    (isAdmitted: (header: string | null) => boolean): Drift =>
    async (request, pass) => {
      if (!isAdmitted(request.headers.get('Authorization'))) return pass(request);
      const headers = new Headers(request.headers);
      headers.set(
        'Authorization',
        `Bearer ${server.sandbox.store.all('sessions').at(-1)?.accessToken ?? ''}`,
      );
      const body = (await request.text()) || undefined;
      return pass(new Request(request.url, { method: request.method, headers, body }));
    };

  function testDrifts(cases: Case[]) {
    test.each(cases)('%s is caught and named', async (_name, id, drift, starts, options = {}) => {
      server.drifts.set(options.on ?? id, drift);
      const report = await server.check([id], options);
      const findings = findingsOf(report);
      expect(findings.map((line, index) => line.slice(0, starts[index]?.length))).toEqual(starts);
      const isHarmless = starts.every((start) => /^(note|assumed)/.test(start));
      expect(report.compatible).toBe(isHarmless);
      expect(report.operations[0]?.status === 'failed').toBe(!isHarmless);
    });
  }

  return { server, admitting, testDrifts };
}
