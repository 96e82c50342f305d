/** A typed number as `+420777123456`. Nothing if it is malformed or lacks its country code. */
export function toPhoneNumber(text: string) {
  const number = text.replace(/[\s()-]/g, '').replace(/^00/, '+');
  return /^\+[1-9]\d{7,14}$/.test(number) ? number : undefined;
}
