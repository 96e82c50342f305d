import { vi } from 'vitest';

/** Collects the files that the page saves from now on. */
export function watchDownloads() {
  const files: unknown[] = [];
  vi.spyOn(URL, 'createObjectURL').mockImplementation((file) => `blob:${files.push(file)}`);
  // happy-dom would navigate to the file.
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
  return files;
}
