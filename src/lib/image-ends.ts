// Whether an image file reaches the end that its format marks. Its type and size are in the first
// bytes, so a file that was cut short still has them.

const PNG_END = 0x49454e44;
const JPEG_SCAN = 0xffda;
const JPEG_END = 0xffd9;

/** After the signature come chunks: a length, a type, the data and a checksum. */
function png(file: DataView) {
  for (let at = 8; at + 12 <= file.byteLength; at += 12 + file.getUint32(at))
    if (file.getUint32(at + 4) === PNG_END) return true;
  return false;
}

/** Skips the segments before the scan, since a thumbnail in one has an end of its own. */
function jpg(file: DataView) {
  let at = 2;
  while (at + 4 <= file.byteLength && file.getUint16(at) !== JPEG_SCAN)
    // A marker may be padded with 0xff.
    at += file.getUint16(at) === 0xffff ? 1 : 2 + file.getUint16(at + 2);
  for (; at + 2 <= file.byteLength; at += 1) if (file.getUint16(at) === JPEG_END) return true;
  return false;
}

const webp = (file: DataView) => 8 + file.getUint32(4, true) <= file.byteLength;

const CHECKS = { png, jpg, webp };

export const reachesEnd = (type: keyof typeof CHECKS, { buffer, byteOffset, length }: Uint8Array) =>
  CHECKS[type](new DataView(buffer, byteOffset, length));
