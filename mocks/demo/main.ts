// The entry of `npm run build:demo`: the sandbox first, then the console as it is.

import { showBanner } from '../notices/banner';
import { element } from '../notices/element';
import { texts } from '../notices/texts';
import { answer, reset, start } from './back-end';
import { startWorker } from './worker';

async function startDemo() {
  await Promise.all([startWorker(answer), start()]);

  // MSW leaves navigations to the host, which has answered this one with index.html.
  if (location.pathname.startsWith('/__sandbox/customer-app')) {
    document.documentElement.innerHTML = await (await fetch(location.href)).text();
    return;
  }
  showBanner(reset);
  await import('@/main');
}

startDemo().catch((error: unknown) => {
  console.error(error);
  document.body.append(element('p', { role: 'alert' }, `${texts.cannotStart} ${String(error)}`));
});
