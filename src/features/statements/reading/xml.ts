import { XMLParser, XMLValidator } from 'fast-xml-parser';

import { isRecord } from '@/lib/objects';

import { Unreadable } from './faults';

const ESCAPES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const LAST_CODE_POINT = 0x10ffff;

/** Entity expansion is off in the parser, so decode the five built-in entities and numeric ones. */
const unescape = (text: string) =>
  text.replace(
    /&(?:(amp|lt|gt|quot|apos)|#(\d+|x[\da-fA-F]+));/g,
    (whole, name?: string, number?: string) => {
      if (name) return ESCAPES[name] ?? whole;
      const code = Number(`0${number ?? ''}`);
      return code <= LAST_CODE_POINT ? String.fromCodePoint(code) : whole;
    },
  );

export function parseXml(text: string): unknown {
  if (/<!DOCTYPE|<!ENTITY/i.test(text)) throw new Unreadable('doctype');
  // XML allows nothing before its declaration, but an editor may leave blank lines there.
  const xml = text.trimStart();
  const skippedLines = text.slice(0, text.length - xml.length).split('\n').length - 1;
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- its successor is one more package for the same check
  const verdict = XMLValidator.validate(xml);
  if (verdict !== true) {
    // The validator reports line 1 for elements that are never closed.
    const isCutShort = verdict.err.code === 'InvalidXml' && verdict.err.line === 1;
    const line = isCutShort ? text.trimEnd().split('\n').length : verdict.err.line + skippedLines;
    throw new Unreadable('broken_xml', '', line);
  }

  try {
    return new XMLParser({
      processEntities: false,
      parseTagValue: false,
      ignoreAttributes: false,
      removeNSPrefix: true,
      captureMetaData: true,
      jPath: false,
    }).parse(text);
  } catch {
    // The XML is well-formed, but the parser refused its depth or its element names.
    throw new Unreadable('not_camt');
  }
}

function childrenOf(parent: unknown, name: string) {
  if (!isRecord(parent)) return [];
  return name === '*' ? Object.values(parent).flat() : (parent[name] ?? []);
}

/** Every element at a path such as `Refs/EndToEndId`. An attribute is `@_Ccy`, and `*` is any name. */
export const elementsAt = (node: unknown, path: string) =>
  path
    .split('/')
    .reduce<unknown[]>(
      (parents, name) => parents.flatMap((parent) => childrenOf(parent, name)),
      [node],
    );

export const textsAt = (node: unknown, ...paths: string[]) =>
  paths
    .flatMap((path) => elementsAt(node, path))
    .map((element) => (isRecord(element) ? element['#text'] : element))
    .filter((text) => typeof text === 'string')
    .map((text) => unescape(text).trim())
    .filter(Boolean);

/** The first text at any of the paths. */
export const textAt = (node: unknown, ...paths: string[]) => textsAt(node, ...paths)[0] ?? '';

/** Creates a function that returns an element's line number. Call it in document order. */
export function lineCounter(text: string) {
  let line = 1;
  let lineEnd = text.indexOf('\n');
  return (element: unknown) => {
    const place: unknown =
      isRecord(element) && Reflect.get(element, XMLParser.getMetaDataSymbol().valueOf());
    const start = isRecord(place) ? Number(place.startIndex) : 0;
    for (; lineEnd !== -1 && lineEnd < start; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
    return line;
  };
}
