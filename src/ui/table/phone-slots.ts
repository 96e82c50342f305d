import type { Column, Slot } from './column';

const isText = ({ layout }: Column<never, string>) => layout === 'stretch' || layout === 'wrap';

/** Which of the columns a row keeps on a phone, by id. A column's own `slot` wins. */
export function phoneSlotsOf<Row>(columns: Column<Row, string>[]) {
  const slots = new Map<string, Slot>();
  function fill(slot: Slot, ...tests: ((column: Column<Row, string>) => unknown)[]) {
    const free = columns.filter((column) => !slots.has(column.id));
    const chosen = [(column: Column<Row, string>) => column.slot === slot, ...tests]
      .map((test) => free.find((column) => (column.slot ?? slot) === slot && test(column)))
      .find(Boolean);
    if (chosen) slots.set(chosen.id, slot);
  }

  for (const { id, layout, expansion, slot } of columns)
    if (layout === 'actions' || expansion) slots.set(id, slot ?? 'tools');
  fill('name', ({ isPrimary }) => isPrimary, isText);
  fill('status', ({ id }) => id === 'state' || id === 'status');
  fill('amount', ({ layout }) => layout === 'end');
  fill('detail', isText, ({ layout }) => !layout);
  return slots;
}
