import { Unzip, UnzipInflate, unzipSync } from 'fflate';

import { Unreadable } from './faults';

/** Inflates to 4 MB at most. */
const CHUNK_BYTES = 4096;

function listSizes(zip: Uint8Array, count: (size: number) => void) {
  const sizes = new Map<string, number>();
  unzipSync(zip, {
    filter({ name, originalSize }) {
      // The second file would replace the first.
      if (sizes.has(name)) throw new Unreadable('broken_zip');
      count(originalSize);
      sizes.set(name, originalSize);
      return false;
    },
  });
  return sizes;
}

/** `unzipSync` trusts the stated sizes, and would silently cut a longer file short. */
function checkSizes(zip: Uint8Array, sizes: Map<string, number>) {
  const left = new Map(sizes);
  const overlong = new Set<string>();
  const stream = new Unzip((file) => {
    file.ondata = (error, data) => {
      const rest = (left.get(file.name) ?? Infinity) - (error ? 0 : data.length);
      left.set(file.name, rest);
      if (rest < 0) overlong.add(file.name);
    };
    if (sizes.has(file.name)) file.start();
  });
  stream.register(UnzipInflate);
  for (let start = 0; start < zip.length; start += CHUNK_BYTES) {
    stream.push(zip.subarray(start, start + CHUNK_BYTES));
    if (overlong.size > 0) throw new Unreadable('broken_zip');
  }
}

/** `count` is told every file's size before any is unpacked, and throws to refuse the archive. */
export function unzip(zip: Uint8Array, count: (size: number) => void) {
  try {
    checkSizes(zip, listSizes(zip, count));
    return unzipSync(zip);
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('broken_zip');
  }
}
