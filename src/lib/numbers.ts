const tidy = (text: string) => text.trim().replace(/\s/g, ' ').replace('−', '-');

/** `2,000` and `10.000` have thousands in one language, and three decimals in another. */
export const isAmbiguous = (text: string) => /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(tidy(text));

/** For a number shown in a field: a fourth decimal makes `1,125` readable again. */
export const unambiguous = (text: string) => (isAmbiguous(text) ? `${text}0` : text);

/** The decimal mark is a comma or a point, and differs from the one between thousands. */
const NUMBER = /^([+-]?)(\d+|[1-9]\d{0,2}([ .,])\d{3}(?:\3\d{3})*)(?:(?!\3\d)[.,](\d+))?$/;

/**
 * Reads `19,50`, `+19.50`, `1 234,50` or `1,234.50`. An ambiguous text is a number only where a
 * whole one is expected. Anything else, an empty text included, is no number.
 */
export function parseNumber(text: string, { isWhole = false } = {}): number | undefined {
  if (isAmbiguous(text)) return isWhole ? Number(tidy(text).replace(/[.,]/, '')) : undefined;
  const [, sign = '', digits, , decimals = '0'] = NUMBER.exec(tidy(text)) ?? [];
  return digits ? Number(`${sign}${digits.replace(/\D/g, '')}.${decimals}`) : undefined;
}

/** Reads a record's id from a URL. */
export function parseId(text: string): number | undefined {
  return /^[1-9]\d{0,14}$/.test(text) ? Number(text) : undefined;
}

export const sumOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0);
