/** The wait after a 429. `Retry-After` is seconds or a date. Without it, the wait doubles. */
export function waitAfter(headers: Headers, tries: number) {
  const asked = headers.get('Retry-After') ?? '';
  const ms = /^[\d.]+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();
  return Number.isNaN(ms) ? 500 * 2 ** tries : Math.max(ms, 0);
}
