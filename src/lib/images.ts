import { imageMeta } from 'image-meta';

import { reachesEnd } from './image-ends';
import { isKeyOf } from './objects';

export const MOST_IMAGE_BYTES = 5 * 1024 * 1024;

export const IMAGE_TYPES = { png: 'image/png', jpg: 'image/jpeg', webp: 'image/webp' };

/** Inspects the bytes, since a file's name and MIME type can be wrong. */
export function inspectImage(content: Uint8Array) {
  if (content.length > MOST_IMAGE_BYTES) return 'image_too_big';
  try {
    const { type, width, height } = imageMeta(content);
    if (!isKeyOf(IMAGE_TYPES, type) || !(width > 0 && height > 0)) return 'image_type';
    return reachesEnd(type, content)
      ? { mimeType: IMAGE_TYPES[type], width, height }
      : 'image_incomplete';
  } catch {
    return 'image_type';
  }
}
