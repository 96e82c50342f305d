/** Reads `19,50`, `19.50` or `1 234,50`. Anything else, an empty text included, is no number. */
export function parseNumber(text: string): number | undefined {
  const normalized = text.trim().replace(/\s/g, ' ').replace('−', '-').replace(',', '.');
  const isNumber = /^-?(\d+|\d{1,3}( \d{3})+)(\.\d+)?$/.test(normalized);
  return isNumber ? Number(normalized.replaceAll(' ', '')) : undefined;
}

/** Reads a record's id from a URL. */
export function parseId(text: string): number | undefined {
  return /^[1-9]\d{0,14}$/.test(text) ? Number(text) : undefined;
}
