let errors: string[] = [];
let allowed: RegExp[] = [];

export const recordError = (message: string) => void errors.push(message);

/** Declares console errors and failed requests that the test brings about. Any other fails it. */
export const allowErrors = (...patterns: RegExp[]) => void allowed.push(...patterns);

export function takeUndeclaredErrors() {
  const undeclared = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));
  errors = [];
  allowed = [];
  return undeclared;
}
