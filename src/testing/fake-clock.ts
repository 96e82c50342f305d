import { vi } from 'vitest';

// Installed once for a worker and before React loads, because React keeps its own reference to
// setTimeout. setImmediate stays real, as React's scheduler and IndexedDB run on it.
if (!vi.isFakeTimers()) {
  vi.useFakeTimers({
    now: 0,
    toFake: [
      ...(['Date', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] as const),
      ...(['performance', 'requestAnimationFrame', 'cancelAnimationFrame'] as const),
    ],
  });
}
