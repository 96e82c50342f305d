import { html } from 'hono/html';

import { googleCodeFor } from '../areas/auth/handlers';
import { SAMPLE_FILES } from '../areas/orders/statements/samples';
import { SCENARIOS } from '../engine/scenarios';
import type { Sandbox } from '../sandbox';
import { workbench } from './workbench';

type Html = ReturnType<typeof html>;

const page = (title: string, content: Html) =>
  html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <link rel="icon" href="/favicon.svg" />
        <link rel="stylesheet" href="/__sandbox/files/page.css" />
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          ${content}
        </main>
      </body>
    </html>`;

const actionRow = (action: string, label: string, effect: string) =>
  html`<form class="row" method="post" action="/__sandbox/${action}">
    <button>${label}</button><span>${effect}</span>
  </form>`;

export const controlPage = (sandbox: Sandbox, notice?: string) =>
  page(
    'Sandbox',
    html`<nav>
        <a href="/">Console</a>
        <a href="/__sandbox/reference">API reference</a>
        <a href="/__sandbox/customer-app">Customer app</a>
      </nav>
      ${notice && html`<p role="status">${notice}</p>`} ${workbench(sandbox)}
      <h2>Scenario</h2>
      <form method="post" action="/__sandbox/scenario">
        ${Object.entries(SCENARIOS).map(
          ([name, { description }]) =>
            html`<div class="row">
              <button
                name="scenario"
                value="${name}"
                aria-pressed="${String(name === sandbox.scenario)}"
              >
                ${name}
              </button>
              <span>${description}</span>
            </div>`,
        )}
      </form>
      <h2>Sample bank statements</h2>
      <p>
        Made from the orders that are open now, with a few exceptions among them. Try one in the
        console, under Import statement.
      </p>
      <nav aria-label="Sample bank statements">
        ${Object.entries(SAMPLE_FILES).map(
          ([name, { label }]) => html`<a href="/__sandbox/statements/${name}">${label}</a>`,
        )}
      </nav>
      <h2>State</h2>
      ${actionRow('expire-tokens', 'Expire tokens', 'The console refreshes at its next request.')}
      ${actionRow('end-sessions', 'End sessions', 'Refresh tokens stop working too.')}
      ${actionRow('reset', 'Reset data', 'Every change to this data is lost.')}`,
  );

export const googlePage = ({ store }: Sandbox) =>
  page(
    'Stand-in for Google sign-in',
    html`<p>This is the Validesk sandbox, not Google. Choose who signs in.</p>
      ${[...store.all('staff').map(({ email }) => email), 'stranger@example.test'].map(
        (email) => html`<p><button data-code="${googleCodeFor(email)}">${email}</button></p>`,
      )}
      <script src="/__sandbox/files/google-popup.js"></script>`,
  );

export const customerAppPage = (path: string) =>
  page(
    'Stand-in for the customer app',
    html`<p>
      This is the Validesk sandbox. The real app would now show <code>${path || '/'}</code>.
    </p>`,
  );

export const referencePage = html`<!doctype html>
  <html lang="en">
    <head>
      <meta charset="utf-8" />
      <title>API reference</title>
      <link rel="icon" href="/favicon.svg" />
      <link rel="stylesheet" href="/__sandbox/swagger/swagger-ui.css" />
    </head>
    <body>
      <div id="reference"></div>
      <script src="/__sandbox/swagger/swagger-ui-bundle.js"></script>
      <script src="/__sandbox/files/reference.js"></script>
    </body>
  </html>`;
