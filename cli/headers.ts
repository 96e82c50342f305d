import type { MiddlewareHandler } from 'hono';

/** Emotion adds empty style elements and fills them through the CSS object model. */
const EMPTY_STYLE_HASH = "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='";

const SECURITY_HEADERS = {
  'Content-Security-Policy': [
    "default-src 'self'",
    `style-src 'self' ${EMPTY_STYLE_HASH}`,
    "img-src 'self' data:",
    // The XLSX writer compresses in a worker that it makes from its own code.
    "worker-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; '),
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

/** The frame that shows an email has a policy of its own, in its file. */
const EMAIL_FRAME_HEADERS = { 'Content-Security-Policy': "frame-ancestors 'self'" };

/** Adds the security and caching headers that a route has not set itself. */
export const responseHeaders: MiddlewareHandler = async (context, next) => {
  await next();
  const isHashedFile = context.req.path.startsWith('/assets/') && context.res.ok;
  const headers = {
    ...SECURITY_HEADERS,
    ...(context.req.path === '/email-frame.html' && EMAIL_FRAME_HEADERS),
    'Cache-Control': isHashedFile ? 'public, max-age=31536000, immutable' : 'no-store',
  };
  for (const [name, value] of Object.entries(headers)) {
    if (!context.res.headers.has(name)) context.header(name, value);
  }
};
