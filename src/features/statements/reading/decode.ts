import { Unreadable } from './faults';

const SNIFFED_BYTES = 1000;

const startsWith = (bytes: Uint8Array, ...prefix: number[]) =>
  prefix.every((byte, index) => bytes[index] === byte);

/** Without a mark, UTF-16 shows by the zero in every other byte of Latin text. */
function findUtf16(bytes: Uint8Array) {
  if (startsWith(bytes, 0xff, 0xfe)) return 'utf-16le';
  if (startsWith(bytes, 0xfe, 0xff)) return 'utf-16be';
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const hasZerosAt = (parity: number) =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length > start.length / 4;
  if (hasZerosAt(1)) return 'utf-16le';
  return hasZerosAt(0) ? 'utf-16be' : undefined;
}

function toText(bytes: Uint8Array) {
  const utf16 = findUtf16(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Czech in a single-byte encoding is next to never valid UTF-8.
    const text = new TextDecoder('windows-1250').decode(bytes);
    const isLatin2 = /^<\?xml[^>]{0,100}iso-8859-2/i.test(text);
    return isLatin2 ? new TextDecoder('iso-8859-2').decode(bytes) : text;
  }
}

/** A file's text, with one kind of line end and one character for each accented letter. */
export function decode(bytes: Uint8Array) {
  const isZip = startsWith(bytes, 0x50, 0x4b, 0x03, 0x04);
  if (isZip || startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) throw new Unreadable('spreadsheet');
  if (startsWith(bytes, 0x25, 0x50, 0x44, 0x46)) throw new Unreadable('pdf');

  const text = toText(bytes)
    .replaceAll('\ufeff', '')
    // The end-of-file mark of DOS, which some banks still write.
    .replaceAll('\x1a', '')
    .replace(/\r{0,2}\n|\r/g, '\n')
    .normalize();
  if (text.includes('\0')) throw new Unreadable('not_text');
  if (text.trim() === '') throw new Unreadable('empty');
  return text;
}
