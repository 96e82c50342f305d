import { hasModifier, isTyping, useKeys } from '../use-keys';

/** Up and down move the focus between rows' links, where Enter is the browser's own. X selects. */
export function useRowKeys() {
  useKeys((event) => {
    const isLeavingSearch =
      event.key === 'ArrowDown' && document.activeElement?.matches('[type=search]');
    if (hasModifier(event) || (isTyping(event) && !isLeavingSearch)) return;

    const row = document.activeElement?.closest('tbody tr');
    if (event.key === 'x') row?.querySelector<HTMLElement>('.row-check input')?.click();
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;

    const links = [...document.querySelectorAll<HTMLElement>('.row-link')];
    const current = links.findIndex((link) => row?.contains(link));
    const next = links[current + (event.key === 'ArrowDown' ? 1 : -1)];
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
}
