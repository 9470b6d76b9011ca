import { createHash } from 'node:crypto';

const DIRECTIVES = [
  "default-src 'self'",
  // Next's exported pages carry inline styles.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
];

/** Of inline scripts it allows only these, by their hashes. */
export function contentPolicy(inlineScripts: readonly string[]): string {
  const hashes = inlineScripts.map((text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`);
  return [...DIRECTIVES, ["script-src 'self'", ...hashes].join(' ')].join('; ');
}

export const SECURITY_HEADERS = {
  'content-security-policy': contentPolicy([]),
  'cross-origin-resource-policy': 'same-origin',
  'permissions-policy': 'camera=(), geolocation=(), microphone=(), payment=(), usb=()',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};

/** Browsers heed these only under HTTPS. Subdomains are left out, since they may not be ours. */
export const HTTPS_HEADERS = {
  'strict-transport-security': 'max-age=31536000',
  'cross-origin-opener-policy': 'same-origin',
};
