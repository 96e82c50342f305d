import { useEffect, useRef } from 'react';

import { hasModifier, isTyping, useKeys } from '../hooks/use-keys';

export const rowLinks = () => [...document.querySelectorAll<HTMLElement>('[data-row-link]')];

/** The text in the search box, if the focus is there. */
function typedSearch() {
  const { activeElement } = document;
  return activeElement instanceof HTMLInputElement && activeElement.type === 'search'
    ? activeElement.value
    : undefined;
}

/**
 * Up and Down move the focus between the rows' links, and X selects a row.
 * `shownSearch` is the search text of the rows on screen, or `undefined` while they load.
 */
export function useRowKeys(shownSearch: string | undefined) {
  // Down in the search box waits for the new rows, so that it never focuses an old one.
  const awaitedSearch = useRef<string>(undefined);
  useEffect(() => {
    if (shownSearch === undefined || shownSearch !== awaitedSearch.current) return;
    awaitedSearch.current = undefined;
    if (typedSearch() === shownSearch) rowLinks()[0]?.focus();
  }, [shownSearch]);

  useKeys((event) => {
    const leftSearch = event.key === 'ArrowDown' ? typedSearch() : undefined;
    if (hasModifier(event) || (isTyping(event) && leftSearch === undefined)) return;
    if (leftSearch !== undefined && leftSearch !== shownSearch) {
      awaitedSearch.current = leftSearch;
      return;
    }

    const row = document.activeElement?.closest('tbody tr');
    if (/^x$/i.test(event.key)) row?.querySelector<HTMLElement>('[type=checkbox]')?.click();
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;

    const links = rowLinks();
    const next =
      links[links.findIndex((link) => row?.contains(link)) + (event.key === 'ArrowDown' ? 1 : -1)];
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
}
