import type { Row } from './row';

export const GROUPS = ['exact', 'review', 'imported', 'ignored'] as const;

/** Skipped rows come first in the ignored group, so they are easy to restore. */
export function groupRows(rows: Row[], skipped: ReadonlySet<number>) {
  const groups: Record<Row['group'], Row[]> = { exact: [], review: [], imported: [], ignored: [] };
  const putAside: Row[] = [];
  for (const row of rows) {
    const isSkipped = row.group === 'review' && skipped.has(row.id);
    if (isSkipped) putAside.push({ ...row, group: 'ignored', reason: 'skipped', order: undefined });
    else groups[row.group].push(row);
  }
  return { ...groups, ignored: [...putAside, ...groups.ignored] };
}
