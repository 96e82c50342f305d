import { toPlainText } from './pasted';

/** Normalises to `+420777123456`. Only a Czech number may lack its country code. */
export function toPhoneNumber(text: string) {
  const number = toPlainText(text)
    .replace(/^(?:tel(?:efon)?|mob(?:il)?|phone)[.: ]*/i, '')
    .replace(/[\s()./-]|[,;]$/g, '')
    .replace(/^00/, '+')
    .replace(/^(?:420)?(?=[2-7]\d{8}$)/, '+420');
  return /^\+[1-9]\d{7,14}$/.test(number) ? number : undefined;
}
