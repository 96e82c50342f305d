const EXPONENT_FORM = /^(\d)(?:[.,](\d+))?e\+(\d\d?)$/i;

export const hasExponent = (text: string) => EXPONENT_FORM.test(text);

/** Reads `1.19790E+03` as a whole number of its last decimal, unless Excel has rounded digits away. */
export function expandExponent(text: string, decimals: number) {
  const [, first, rest = '', exponent] = EXPONENT_FORM.exec(text) ?? [];
  const length = Number(exponent) + decimals;
  const isWhole = first && rest.length >= length && /^0*$/.test(rest.slice(length));
  return isWhole ? first + rest.slice(0, length) : undefined;
}
