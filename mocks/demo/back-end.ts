// The sandbox in a browser. Each tab runs its own, and they take turns on one stored state.

import regularFont from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?url';
import boldFont from 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf?url';

import { Refusal } from '../../contract/refusal';
import type { FontName } from '../engine/home';
import { backEndRoutes } from '../routes';
import { Sandbox } from '../sandbox';
import { openBrowserStorage } from './browser-storage';

const FONTS = { DejaVuSans: regularFont, 'DejaVuSans-Bold': boldFont };

async function readFont(name: FontName) {
  return new Uint8Array(await (await fetch(FONTS[name])).arrayBuffer());
}

async function open() {
  const storage = await openBrowserStorage();
  const sandbox = new Sandbox({ storage, readFont });
  // The stand-in for Google needs a server for its popup.
  return { storage, sandbox, routes: backEndRoutes(sandbox, { config: { google: undefined } }) };
}

type BackEnd = Awaited<ReturnType<typeof open>>;

let opened: BackEnd | undefined;
let lastTurn: Promise<unknown> = Promise.resolve();

/** Runs on the newest data, and resolves once its changes are stored. */
function inTurn<Result>(work: (backEnd: BackEnd) => Result | Promise<Result>): Promise<Result> {
  async function run() {
    const backEnd = opened && (await opened.storage.isCurrent()) ? opened : await open();
    // If the save fails, the next turn starts again from what is stored.
    opened = undefined;
    const result = await work(backEnd);
    await backEnd.storage.save();
    opened = backEnd;
    return result;
  }
  // Plain HTTP has no Web Locks, so there only this tab's calls take turns.
  const turn = lastTurn.then(async () =>
    isSecureContext ? await navigator.locks.request('validesk-demo', run) : await run(),
  );
  lastTurn = turn.catch(() => undefined);
  return turn;
}

/** Reads or seeds the data. It fails if the browser stores nothing. */
export const start = () => inTurn(() => undefined);

export const reset = () => inTurn(({ sandbox }) => sandbox.reset());

export const answer = (request: Request) =>
  inTurn(({ routes }) => routes.fetch(request)).catch((error: unknown) => {
    const detail = `The browser could not store the demo's data, so nothing changed. ${String(error)}`;
    // The console quotes the detail of a 409, and not of a 5xx.
    return new Refusal(409, { detail }).toResponse();
  });
