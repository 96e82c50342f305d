import punycode from 'punycode.js';

const LABEL = '(?!-)[a-z0-9-]{1,63}(?<!-)';
const DOMAIN = new RegExp(`^(?=.{1,253}$)(${LABEL}\\.)+([a-z]{2,63}|xn--[a-z0-9-]{1,59}(?<!-))$`);

/** Normalises a domain: trimmed, lower-case and in punycode. Undefined if it is malformed. */
export function toDomain(text: string) {
  const typed = text.trim();
  // The URL parser does the conversion, but it would also drop a path, a port or a tab.
  if (/[\s/\\:@?#%]/.test(typed) || !URL.canParse(`http://${typed}`)) return undefined;
  const { hostname } = new URL(`http://${typed}`);
  return DOMAIN.test(hostname) ? hostname : undefined;
}

/** Whether a domain is a project's main one, or one of its alternatives. */
export const hasDomain = (
  { url, alternativeDomains }: { url?: string; alternativeDomains?: string[] },
  domain: string,
) =>
  [
    url && toDomain(url.replace(/^https?:\/\/|[:/].*$/g, '')),
    ...(alternativeDomains ?? []),
  ].includes(domain);

/** A domain as people write it, such as `žluťoučký.cz`. One that cannot be decoded stays as it is. */
export function toReadableDomain(domain: string) {
  try {
    const readable = punycode.toUnicode(domain);
    // A browser's own check, so that no decoded character poses as a slash or hides itself.
    return toDomain(readable) === domain.toLowerCase() ? readable : domain;
  } catch {
    return domain;
  }
}

export const toReadableUrl = (url: string) =>
  url.replace(/(?<=^|^https?:\/\/)[\w.-]*xn--[\w.-]+/i, toReadableDomain);
