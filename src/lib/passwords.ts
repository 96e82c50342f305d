import { isKeyOf } from './objects';

export const SHORTEST_PASSWORD = 8;

const CHECKS = {
  length: (password: string) => password.length >= SHORTEST_PASSWORD,
  lowercase: (password: string) => /\p{Ll}/u.test(password),
  uppercase: (password: string) => /\p{Lu}/u.test(password),
  digit: (password: string) => /\d/.test(password),
  special: (password: string) => /[^\p{L}\d]/u.test(password),
};

/** Each check is an equal share of 100. */
export function ratePassword(password: string) {
  const names = Object.keys(CHECKS).filter((name) => isKeyOf(CHECKS, name));
  const missing = names.filter((name) => !CHECKS[name](password));
  return { score: (100 * (names.length - missing.length)) / names.length, missing };
}
