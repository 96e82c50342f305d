import iconv from '@vscode/iconv-lite-umd';
import { chardet } from 'jschardet';

import { Unreadable } from './faults';

/** Detection is unreliable on short Czech texts unless it has few candidates. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1250'];

/** A file's text, with one kind of space and line end. `declared` is the file's or its format's encoding. */
export function decode(bytes: Uint8Array, declared?: string) {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS.concat(declared ?? []),
    noMatchEncoding: 'windows-1250',
    maxBytes: Number.MAX_SAFE_INTEGER,
  });
  if (!encoding) throw new Unreadable('not_text');

  const text = iconv
    // Given the bare name, iconv handles the byte order and its mark.
    .decode(bytes, encoding.replace(/-(sig|le|be)$/i, ''))
    .replaceAll('\ufeff', '')
    // The end-of-file mark of DOS, which some banks still write.
    .replaceAll('\x1a', '')
    .replaceAll('\u00a0', ' ')
    .replace(/\r{0,2}\n|\r/g, '\n')
    .normalize();
  if (text.includes('\0')) throw new Unreadable('not_text');
  if (text.trim() === '') throw new Unreadable('empty');
  return text;
}
