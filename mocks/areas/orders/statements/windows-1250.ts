const decoder = new TextDecoder('windows-1250');
const BYTES = new Map(
  Array.from({ length: 256 }, (_, byte) => [decoder.decode(Uint8Array.of(byte)), byte]),
);
const QUESTION_MARK = 0x3f;

/** Node decodes this encoding, but cannot write it. */
export const toWindows1250 = (text: string) =>
  Uint8Array.from(text.split(''), (character) => BYTES.get(character) ?? QUESTION_MARK);
