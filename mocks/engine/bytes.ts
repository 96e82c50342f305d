// Hashes, random tokens and base64, the same in Node and in a browser.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** SHA-256 in hex. Web Crypto has it only as a promise, and a seed cannot wait. */
export const hashOf = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));

export const randomHex = (byteCount: number) => bytesToHex(randomBytes(byteCount));

export const toBase64 = (bytes: Uint8Array) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

export const fromBase64 = (text: string) =>
  Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
