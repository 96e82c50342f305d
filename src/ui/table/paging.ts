export const PAGE_SIZES = [10, 25, 50, 100];

const WINDOW = 5;

export const countPages = (totalCount: number, size: number) =>
  Math.max(1, Math.ceil(totalCount / size));

/** Two pages on either side of the current one, shifted at the ends so that there are five. */
export function pageWindow(page: number, pageCount: number) {
  const first = Math.max(1, Math.min(page - 2, pageCount - WINDOW + 1));
  return Array.from({ length: Math.min(WINDOW, pageCount) }, (_, index) => first + index);
}
