import { vi } from 'vitest';

import { track } from './clock';

let started = 0;

/** Stands in for a web worker, which happy-dom lacks, by running its module in this thread. */
export class InlineWorker extends EventTarget {
  readonly #scope = Object.assign(new EventTarget(), {
    postMessage: (data: unknown) => this.dispatchEvent(new MessageEvent('message', { data })),
  });
  readonly #loaded: Promise<unknown>;

  constructor({ pathname }: URL) {
    super();
    vi.stubGlobal('self', this.#scope);
    vi.stubGlobal('reportError', (error: unknown) => console.error(error));
    // The query makes each worker evaluate the module anew.
    started += 1;
    this.#loaded = import(/* @vite-ignore */ `${decodeURIComponent(pathname)}?run=${started}`);
  }

  postMessage(message: unknown) {
    const event = new MessageEvent('message', { data: structuredClone(message) });
    void track(this.#loaded.then(() => this.#scope.dispatchEvent(event)));
  }

  terminate() {
    vi.stubGlobal('self', window);
  }
}
