// Text that was copied from an email, a PDF or a chat, or taken down over the phone.

import { toDomain, toReadableDomain } from './domains';
import { parseNumber } from './numbers';

/** Longer than any name, number or address. A page of text would not fit in a URL. */
export const LONGEST_SEARCH = 200;

/** Without invisible characters, and with plain digits, spaces and hyphens. */
export const toPlainText = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/\s/g, ' ')
    .replace(/[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/\p{Dash}/gu, '-')
    .replace(/ +/g, ' ')
    .trim();

const EMAIL = /[^\s<>()[\]"'„“”,;:?=]+@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+/gu;

/** The one address in `Jana <jana@firma.example>` or a `mailto:` link. Other text stays as it is. */
export function toEmail(text: string) {
  const plain = toPlainText(text);
  const isWrapped = /mailto:|[<(["'„“]|[.,;]$/i.test(plain);
  const found = new Set(plain.replace(/(mailto:[^?\s]*?)%40([^?\s]*)\S*/i, '$1@$2').match(EMAIL));
  return (isWrapped && found.size === 1 ? [...found][0] : undefined) ?? plain;
}

/** A domain is stored in punycode or in Unicode, so both are tried. */
function domainSpellings(name: string) {
  const domain = toDomain(name);
  return domain ? [domain, toReadableDomain(domain)] : [];
}

function addressSpellings(text: string) {
  const [email] = toEmail(text).match(EMAIL) ?? [];
  if (email) {
    const [mailbox, domain = ''] = email.split('@');
    return [email, ...domainSpellings(domain).map((spelling) => `${mailbox}@${spelling}`)];
  }
  const host = /^(?:https?:\/\/)?(?:www\.)?([^\s/?#:]+)(?:[/?#:]\S*)?$/i.exec(text)?.[1];
  return domainSpellings(host ?? '');
}

/** An amount as JSON writes it. Bare digits are left to the search for numbers. */
function amountSpellings(text: string) {
  const bare = text.replace(/^(?:€|EUR|CZK) ?|[,.]-(?= |$)| ?(?:Kč|Kc|CZK|€|EUR)$/gi, '');
  const amount = parseNumber(bare, { isWhole: true });
  return amount !== undefined && (bare !== text || /[,.]\d\d?$/.test(bare)) ? [String(amount)] : [];
}

/** The digits of a text's only number, whatever label, prefix or separators it came with. */
function numberSpellings(text: string) {
  const [number, another] = text.match(/\d(?:[ ()./-]*\d)*/g) ?? [];
  const digits = number?.replace(/\D/g, '') ?? '';
  if (another || digits.length < 5) return [];
  // A phone number may be stored without its country code, and a symbol without leading zeros.
  const national = /^(?:00)?42[01](\d{9})$/.exec(digits)?.[1];
  return [digits, national ?? digits.replace(/^0+(?=\d{5})/, '')];
}

/** What to search for, in order: the text as it was given, and then what it may stand for. */
export function spellingsOf(typed: string) {
  const literal = typed.replace(/[\p{Cc}\s]+/gu, ' ').trim();
  const plain = toPlainText(typed);
  const bare = plain.replace(/^[\s"'„“‚‘«»(<[]+|[\s"'“”‘’«»)>\].,;:!?]+$/g, '');
  const document = /(?:^|[\\/])fa_([\w-]+)(?: ?\(\d+\))?(?:\.pdf)?$/i.exec(bare)?.[1];
  const meant = [
    document ? [document] : [],
    addressSpellings(bare),
    amountSpellings(bare),
    numberSpellings(bare),
  ].find(({ length }) => length > 0);
  const words = bare.replace(/[,;"„“”()]+/g, ' ').replace(/ +/g, ' ');
  const spellings = [
    literal,
    plain,
    bare,
    ...(meant ?? [words]),
    ...(document ? numberSpellings(document) : []),
  ];
  return [...new Set(spellings.map((spelling) => spelling.trim()))].filter(Boolean);
}
