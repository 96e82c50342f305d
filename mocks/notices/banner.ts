import { saveFile } from '@/lib/browser';

import { element } from './element';
import styles from './notices.module.css';
import { texts } from './texts';

const SAMPLE = 'statement.gpc';

async function download() {
  const response = await fetch(`/__sandbox/statements/${SAMPLE}`);
  if (!response.ok) throw new Error(await response.text());
  saveFile(await response.blob(), SAMPLE);
}

function button(label: string, act: () => Promise<void>) {
  const onclick = () => act().catch((error: unknown) => alert(`${texts.failed}: ${String(error)}`));
  return element('button', { onclick }, label);
}

/** The demo's strip above the console. */
export function showBanner(resetData: () => Promise<void>) {
  async function reset() {
    if (!confirm(texts.resetQuestion)) return;
    await resetData();
    // The open record may be gone.
    location.assign('/');
  }

  document.body.prepend(
    element(
      'aside',
      { className: styles.banner, ariaLabel: texts.demo },
      element('p', {}, element('strong', {}, `${texts.demo}.`), ` ${texts.demoHint}`),
      button(texts.sample, download),
      button(texts.reset, reset),
    ),
  );
}
