import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { normalized } from '@crumbtrail/engine';
import { newId } from '../../platform/ids';
import { quickHash } from '../../platform/tokens';

/** One of OWASP's recommended settings: 32 MiB, three times over. Each hash names its own, so these can rise. */
const COST = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

/** In groups of four, to be written down. */
export function newRecoveryCode(): string {
  return newId(24).replace(/(.{4})(?!$)/g, '$1-');
}

export function hashRecoveryCode(code: string): string {
  return quickHash(code.toLowerCase().replace(/[\s-]/g, ''));
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('base64url')].join('$');
}

/** Without a hash it takes just as long and returns false, so timing does not reveal which names exist. */
export async function isPassword(password: string, hash: string | undefined): Promise<boolean> {
  const [, N = COST.N, r = COST.r, p = COST.p, salt = '', key = ''] = hash?.split('$') ?? [];
  const offered = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return hash !== undefined && timingSafeEqual(offered, Buffer.from(key, 'base64url'));
}

function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Normalised, since keyboards differ in how they spell an accent.
    scrypt(normalized(password, 'NFKC'), salt, KEY_BYTES, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}
