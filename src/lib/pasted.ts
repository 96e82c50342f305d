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

/** An apostrophe may be inside a mailbox's name. At its start it is a quotation mark. */
const EMAIL = /(?!')[^\s<>()[\]"„“”,;:]+@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+/gu;

/** A link encodes some signs of its address, as in `jana%2Btest%40firma.example`. */
const decodeMailto = (text: string) =>
  text.replace(/mailto:([^?\s]*)\S*/gi, (_link, address: string) =>
    address.replace(/%([2-7][\da-f])/gi, (_code, hex: string) =>
      String.fromCharCode(parseInt(hex, 16)),
    ),
  );

/** The one address in `Jana <jana@firma.example>` or a `mailto:` link. Other text stays as it is. */
export function toEmail(text: string) {
  const plain = toPlainText(text);
  const isWrapped = /mailto:|[<(["„“]|['.,;]$/i.test(plain);
  const found = new Set(decodeMailto(plain).match(EMAIL));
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
  const host = /^(?:\p{L}+: )?(?:https?:\/\/)?(?:www\.)?([^\s/?#:]+)(?:[/?#:]\S*)?$/iu.exec(
    text,
  )?.[1];
  return domainSpellings(host ?? '');
}

const PRICE = /(\d[\d .,]*)-? ?(?:Kč|Kc\b|CZK|€|EUR\b)|(?:Kč|CZK|€|EUR) ?(\d[\d .,]*)/i;

/** An amount as JSON writes it. Bare digits are left to the search for numbers. */
function amountSpellings(text: string) {
  const [, before, after] = PRICE.exec(text) ?? /^(\d[\d .,]*[,.](?:\d\d?|-))$/.exec(text) ?? [];
  const amount = parseNumber((before ?? after ?? '').replace(/[ .,-]+$/, ''), { isWhole: true });
  return amount === undefined ? [] : [String(amount)];
}

/** The digits of a text's longest number, whatever label, prefix or separators it came with. */
function numberSpellings(text: string) {
  // An invoice number is a year and five digits, which people give without their leading zeros.
  const [digits = ''] = (text.match(/\d(?:[ ()./-]*\d)*/g) ?? [])
    .filter((number) => !/^\d\d?\. ?\d\d?\. ?\d{4}$/.test(number))
    .map((number) =>
      number.replace(
        /^(20\d\d)\/(\d{1,4})$/,
        (_all, year: string, serial: string) => year + serial.padStart(5, '0'),
      ),
    )
    .map((number) => number.replace(/\D/g, ''))
    .sort((a, b) => b.length - a.length);
  if (digits.length < 5) return [];
  // A phone number may be stored without its country code, and a symbol without leading zeros.
  const national = /^(?:00)?42[01](\d{9})$/.exec(digits)?.[1];
  return [digits, national ?? digits.replace(/^0+(?=\d{5})/, '')];
}

const TITLES = /(?<=^| )(?:pan|paní|Bc|Ing|Mgr|MUDr|JUDr|PhDr|RNDr|Ph\.D|MBA|Mrs?|Ms)\.?(?= |$)/gi;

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
  const words = bare
    .replace(/[,;"„“”()]+/g, ' ')
    .replace(TITLES, '')
    .replace(/ +/g, ' ');
  const spellings = [
    literal,
    plain,
    bare,
    ...(meant ?? [words]),
    ...(document ? numberSpellings(document) : []),
  ];
  return [...new Set(spellings.map((spelling) => spelling.trim()))].filter(Boolean);
}
