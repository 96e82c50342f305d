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

interface Cursor {
  /** Where to go on from when no row has the focus. It may lie between two rows. */
  position: number | undefined;
  follow: (position: number) => void;
}

/**
 * Up and Down move the focus between the rows' links, and X selects a row.
 * `shownSearch` is the search text of the rows on screen, or `undefined` while they load.
 */
export function useRowKeys(shownSearch: string | undefined, cursor: Cursor) {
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
    const focused = links.findIndex((link) => row?.contains(link));
    const from = focused === -1 ? (cursor.position ?? -1) : focused;
    const position = event.key === 'ArrowDown' ? Math.floor(from) + 1 : Math.ceil(from) - 1;
    const next = links[position];
    if (!next) return;
    event.preventDefault();
    next.focus();
    cursor.follow(position);
  });
}
