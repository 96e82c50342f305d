import type { MiddlewareHandler } from 'hono';

import type { Config } from '@/lib/config';

/** Emotion adds empty style elements and fills them through the CSS object model. */
const EMPTY_STYLE_HASH = "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='";

/** Where Google's script, its styles, its frame and its calls come from. */
const GOOGLE = 'https://accounts.google.com/gsi/';

interface OtherOrigins extends Pick<Config, 'google'> {
  /** The origins of a back end that the browser calls directly. Images may come from them too. */
  services?: string[];
  images?: string[];
}

/** docs/nginx.conf has these headers too, and a test compares the two. */
export function policyFor({ google, services = [], images = [] }: OtherOrigins) {
  const self = google?.scriptUrl.startsWith(GOOGLE) ? `'self' ${GOOGLE}` : "'self'";
  return [
    `default-src ${self}`,
    ['connect-src', self, ...services].join(' '),
    `style-src ${self} ${EMPTY_STYLE_HASH}`,
    ["img-src 'self' data:", ...services, ...images].join(' '),
    // The XLSX writer compresses in a worker that it makes from its own code.
    "worker-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** The frame that shows an email has a policy of its own, in its file. */
const EMAIL_FRAME_POLICY = "frame-ancestors 'self'";

/** A back end's file may be an SVG with a script, which must not run on the console's origin. */
export const FILE_POLICY = "default-src 'none'; sandbox";

const SECURITY_HEADERS = {
  'Permissions-Policy': 'camera=(), geolocation=(), microphone=()',
  // Google's sign-in needs to see the origin.
  'Referrer-Policy': 'strict-origin-when-cross-origin',
  // Browsers ignore it over plain HTTP.
  'Strict-Transport-Security': 'max-age=31536000',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'SAMEORIGIN',
};

/** Adds the security and caching headers that a route has not set itself. */
export const responseHeaders =
  (policy = policyFor({})): MiddlewareHandler =>
  async (context, next) => {
    await next();
    const { path } = context.req;
    const isHashedFile = path.startsWith('/assets/') && context.res.ok;
    const headers = {
      ...SECURITY_HEADERS,
      'Content-Security-Policy': path === '/email-frame.html' ? EMAIL_FRAME_POLICY : policy,
      'Cache-Control': isHashedFile ? 'public, max-age=31536000, immutable' : 'no-store',
    };
    for (const [name, value] of Object.entries(headers)) {
      if (!context.res.headers.has(name)) context.header(name, value);
    }
  };
