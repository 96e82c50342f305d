/** Unlike `setTimeout`, this also ends in component tests, whose timers are fake. */
export const wait = (ms: number) =>
  new Promise((resolve) => AbortSignal.timeout(ms).addEventListener('abort', resolve));
