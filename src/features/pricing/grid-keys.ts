import type { KeyboardEvent } from 'react';

import { isKeyOf } from '@/lib/objects';
import { hasModifier } from '@/ui/hooks/use-keys';

const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Enter: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
} as const;

/** Left and right leave a cell only from the end of its text, or when all of it is selected. */
const isAtEdge = ({ selectionStart, selectionEnd, value }: HTMLInputElement, right: number) =>
  right === 0 || (right < 0 ? selectionStart === 0 : selectionEnd === value.length);

/** Moves the focus between a table's inputs as in a spreadsheet, skipping cells without one. */
export function moveInGrid(event: KeyboardEvent<HTMLInputElement>) {
  const { key, currentTarget: input } = event;
  if (!isKeyOf(MOVES, key) || (event.shiftKey && key !== 'Enter') || hasModifier(event.nativeEvent))
    return;
  const [down, right] = event.shiftKey ? MOVES.ArrowUp : MOVES[key];
  const rows = input.closest('tbody')?.rows;
  const start = input.closest('td');
  if (!rows || !start || !isAtEdge(input, right)) return;

  event.preventDefault();
  let row = input.closest('tr')?.sectionRowIndex ?? 0;
  let column = start.cellIndex;
  for (;;) {
    const cell = rows[(row += down)]?.cells[(column += right)];
    const next = cell?.querySelector('input');
    if (!cell || next) return next?.focus();
  }
}
