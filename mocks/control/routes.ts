import { Hono } from 'hono';
import { csrf } from 'hono/csrf';

import { dayOf } from '@/lib/dates';
import { isKeyOf } from '@/lib/objects';

import { operations } from '../../contract/operations';
import { SAMPLE_FILES, sampleTransfers } from '../areas/orders/statements/samples';
import { SCENARIOS } from '../engine/scenarios';
import { SWITCHES } from '../engine/switches';
import type { Sandbox } from '../sandbox';
import { controlPage, customerAppPage, googlePage, referencePage } from './pages';
import { callRows } from './workbench';

const NOTICES = {
  scenario: 'The scenario is switched.',
  'clear-switches': 'Every operation is back to normal.',
  reset: 'The data is reset.',
  'expire-tokens': 'Every access token has expired.',
  'end-sessions': 'Every session has ended.',
};

const backWith = (notice: keyof typeof NOTICES) =>
  new Response(null, { status: 303, headers: { Location: `/__sandbox?done=${notice}` } });

/** The pages under /__sandbox. */
export function controlRoutes(sandbox: Sandbox) {
  return new Hono()
    .use(csrf())
    .get('/', (context) => {
      const done = context.req.query('done');
      return context.html(controlPage(sandbox, isKeyOf(NOTICES, done) ? NOTICES[done] : undefined));
    })
    .post('/scenario', async (context) => {
      const { scenario } = await context.req.parseBody();
      if (!isKeyOf(SCENARIOS, scenario)) {
        return context.text(
          `The scenario must be one of ${Object.keys(SCENARIOS).join(', ')}.`,
          422,
        );
      }
      await sandbox.switchScenario(scenario);
      return backWith('scenario');
    })
    .get('/switches', (context) => context.json(Object.fromEntries(sandbox.switches)))
    .post('/switches', async (context) => {
      const body = await context.req.parseBody();
      const operation = operations.find(({ id }) => id === body.operation);
      const position = SWITCHES.find((candidate) => String(candidate) === body.switch);
      if (!operation) return context.text('"operation" must be an id from the contract.', 422);
      if (!position) return context.text(`"switch" must be one of ${SWITCHES.join(', ')}.`, 422);
      sandbox.setSwitch(operation.id, position);
      return context.body(null, 204);
    })
    .post('/clear-switches', () => {
      sandbox.switches.clear();
      return backWith('clear-switches');
    })
    .get('/calls', (context) => context.html(callRows(sandbox)))
    .post('/reset', () => sandbox.reset().then(() => backWith('reset')))
    .post('/expire-tokens', () =>
      sandbox.expireAccessTokens().then(() => backWith('expire-tokens')),
    )
    .post('/end-sessions', () => sandbox.endSessions().then(() => backWith('end-sessions')))
    .get('/statements/:name', (context) => {
      const name = context.req.param('name');
      if (!isKeyOf(SAMPLE_FILES, name)) return context.text('There is no such sample.', 404);
      const { type, write } = SAMPLE_FILES[name];
      const day = dayOf(sandbox.now());
      return context.body(write(sampleTransfers(sandbox.store.all('orders'), day), day), 200, {
        'Content-Type': type,
        'Content-Disposition': `attachment; filename="${name}"`,
        'Cache-Control': 'no-store',
      });
    })
    .get('/google', (context) => context.html(googlePage(sandbox)))
    .get('/customer-app/*', (context) =>
      context.html(customerAppPage(context.req.path.replace('/__sandbox/customer-app', ''))),
    )
    .get('/reference', (context) =>
      // Swagger UI styles its elements inline, which the console's own policy forbids.
      context.html(referencePage, 200, {
        'Content-Security-Policy':
          "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:",
      }),
    );
}
