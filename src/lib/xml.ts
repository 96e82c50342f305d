import XmlBuilder from 'fast-xml-builder';

/** XML cannot hold these, even escaped. */
const FORBIDDEN = /[^\P{Cc}\t\n\r]|[\p{Cs}\uFFFE\uFFFF]/gu;

/** Keys that start with `@_` are attributes, and undefined values are left out. */
export const writeXml = (root: object) =>
  new XmlBuilder({ ignoreAttributes: false, format: true })
    .build({ '?xml': { '@_version': '1.0', '@_encoding': 'UTF-8' }, ...root })
    .replace(FORBIDDEN, '');
