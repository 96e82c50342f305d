/** Normalises to `+420777123456`. Undefined if it is malformed or has no country code. */
export function toPhoneNumber(text: string) {
  const number = text.replace(/[\s()-]/g, '').replace(/^00/, '+');
  return /^\+[1-9]\d{7,14}$/.test(number) ? number : undefined;
}
