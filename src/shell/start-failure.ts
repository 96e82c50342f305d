import { reloadOnceFor } from '@/ui/feedback/code-loading';

/** For when even the texts did not load, so it carries both languages itself. */
export function showStartFailure(root: HTMLElement, error: unknown) {
  console.error(error);
  reloadOnceFor(error);

  const message = document.createElement('p');
  message.role = 'alert';
  message.textContent = 'The console did not load. · Administraci se nepodařilo načíst.';
  const retry = document.createElement('button');
  retry.textContent = 'Retry · Zkusit znovu';
  retry.addEventListener('click', () => window.location.reload());
  root.className = 'start-failure';
  root.replaceChildren(message, retry);
}
