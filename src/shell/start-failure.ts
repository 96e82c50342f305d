import { reloadOnceFor } from '@/lib/missing-code';

/** Shown when the texts fail to load, so it is bilingual and does without React and the theme. */
export function showStartFailure(root: HTMLElement, error: unknown) {
  console.error(error);
  reloadOnceFor(error);

  const message = document.createElement('p');
  message.role = 'alert';
  message.textContent = 'The console did not load. · Administraci se nepodařilo načíst.';
  const retry = document.createElement('button');
  retry.textContent = 'Retry · Zkusit znovu';
  retry.addEventListener('click', () => window.location.reload());
  // Undo the reset, which leaves a button looking like text.
  for (const element of [message, retry]) element.style.all = 'revert';
  Object.assign(root.style, { marginTop: '30vh', textAlign: 'center', fontFamily: 'sans-serif' });
  root.replaceChildren(message, retry);
}
