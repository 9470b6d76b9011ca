import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** For secrets that are too random to guess, and so need no slow hash. */
export function quickHash(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

/** Compares in constant time. */
export function isSameSecret(offered: string, secret: string): boolean {
  return timingSafeEqual(Buffer.from(quickHash(offered)), Buffer.from(quickHash(secret)));
}
