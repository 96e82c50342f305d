import { http } from 'msw';
import { setupWorker } from 'msw/browser';

const SANDBOX_PATH = /^\/(api\/|statistics\/|__sandbox\/(?!files\/)|config\.json)/;
/** Tells the sandbox's answers from those of the static host. */
const MARK = 'X-Sandbox';

function isForSandbox({ url }: Request) {
  const { origin, pathname } = new URL(url);
  return origin === location.origin && SANDBOX_PATH.test(pathname);
}

/** Sends this page's calls to `answer`, through MSW's service worker. */
export async function startWorker(answer: (request: Request) => Promise<Response>) {
  const worker = setupWorker(
    http.all(
      ({ request }) => isForSandbox(request),
      async ({ request }) => {
        const response = await answer(request);
        response.headers.set(MARK, 'demo');
        return response;
      },
    ),
  );
  const start = () => worker.start({ quiet: true, onUnhandledRequest: 'bypass' });
  let started = start();
  await started;

  // A browser stops an idle worker, as in a background tab, and the worker then forgets its pages.
  // A call that reached the static host has changed nothing, so it is safe to send again.
  const send = window.fetch.bind(window);
  window.fetch = async (input, init) => {
    const request = new Request(input, init);
    if (!isForSandbox(request)) return send(request);
    const run = started;
    await run;
    const response = await send(request.clone());
    if (response.headers.has(MARK)) return response;
    if (run === started) {
      worker.stop();
      started = start();
    }
    await started;
    return send(request);
  };
}
