// Shows that a switch is on. Only `npm run dev` adds this to the page.

import * as z from 'zod/mini';

import { element } from './element';
import styles from './notices.module.css';
import { texts } from './texts';

const MOST_NAMED = 3;

const switchesSchema = z.record(z.string(), z.union([z.string(), z.number()]));

const badge = element('a', {
  className: styles.badge,
  href: '/__sandbox#switches',
  target: 'sandbox',
  hidden: true,
});
document.body.append(badge);

async function refresh() {
  const switches = switchesSchema.parse(await (await fetch('/__sandbox/switches')).json());
  const names = Object.entries(switches).map(([id, position]) => `${id} ${position}`);
  badge.textContent = `${texts.switches}: ${names.length > MOST_NAMED ? names.length : names.join(', ')}`;
  badge.hidden = names.length === 0;
}

void refresh();
import.meta.hot?.on('validesk:switched', () => void refresh());
