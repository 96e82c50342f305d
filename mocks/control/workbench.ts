// The switches and the log of calls on the control page. public/workbench.js keeps them live.

import { html } from 'hono/html';

import { getConfig } from '@/lib/config';

import { operations } from '../../contract/operations';
import type { LoggedCall } from '../engine/call-log';
import { type Switch, SWITCHES } from '../engine/switches';
import type { Sandbox } from '../sandbox';

const labelOf = (position: Switch) => (position === 'lost' ? 'lost answer' : position);

const referenceLink = ({ area, id }: { area: string; id: string }) =>
  html`<a href="/__sandbox/reference#/${area}/${id}" target="reference">${id}</a>`;

function callRow({ at, method, path, operation, status, position }: LoggedCall) {
  const time = at.toLocaleTimeString('en-GB', { timeZone: getConfig().timeZone });
  return html`<tr>
    <td>${time}</td>
    <td>${operation && referenceLink(operation)}<code title="${path}">${method} ${path}</code></td>
    <td data-failed="${String(status === 0 || status >= 400)}">${status || 'lost'}</td>
    <td>
      ${
        operation &&
        html`<button data-find="${operation.id}" aria-label="Find the switch of ${operation.id}">
          ${labelOf(position)}
        </button>`
      }
    </td>
  </tr>`;
}

export const callRows = ({ log }: Sandbox) =>
  log.length > 0
    ? html`${log.map(callRow)}`
    : html`<tr>
        <td colspan="4">No calls yet. Open the console in another tab.</td>
      </tr>`;

function switchRows({ switches }: Sandbox) {
  const rank = (id: string) => Number(!switches.has(id));
  return operations
    .toSorted((a, b) => rank(a.id) - rank(b.id) || a.area.localeCompare(b.area))
    .map((operation) => {
      const { id, area, method, path } = operation;
      const options = SWITCHES.map((position) => {
        const selected = position === (switches.get(id) ?? 'normal') ? 'selected' : '';
        return html`<option value="${position}" ${selected}>${labelOf(position)}</option>`;
      });
      return html`<tr data-words="${id} ${area} ${method} ${path}">
        <td>${referenceLink(operation)}<code>${method} ${path}</code></td>
        <td>
          <select name="${id}" aria-label="${id}" autocomplete="off">
            ${options}
          </select>
        </td>
      </tr>`;
    });
}

export const workbench = (sandbox: Sandbox) =>
  html`<div class="workbench">
      <section aria-labelledby="switches">
        <header>
          <h2 id="switches">Switches</h2>
          <input type="search" aria-label="Find an operation" placeholder="Find an operation" />
          <form method="post" action="/__sandbox/clear-switches"><button>All normal</button></form>
        </header>
        <div class="scroll">
          <table>
            <tbody>
              ${switchRows(sandbox)}
            </tbody>
          </table>
          <p id="no-match" hidden>No operation matches.</p>
        </div>
      </section>
      <section aria-labelledby="calls">
        <header><h2 id="calls">Calls</h2></header>
        <div class="scroll">
          <table>
            <thead>
              <tr>
                <th>Time</th>
                <th>Operation</th>
                <th>Status</th>
                <th>Switch</th>
              </tr>
            </thead>
            <tbody id="log">
              ${callRows(sandbox)}
            </tbody>
          </table>
        </div>
      </section>
    </div>
    <p role="alert" hidden></p>
    <script type="module" src="/__sandbox/files/workbench.js"></script>`;
