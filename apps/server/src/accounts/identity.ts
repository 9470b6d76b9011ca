import { createHash, randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { PeopleStore } from '@crumbtrail/postgres';
import type { SignedIn, User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { newId } from '../ids';
import { Refused } from '../refused';
import { Settings } from '../settings';

const COOKIE = 'crumbtrail';
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** Tells who is calling. Tokens are stored only as hashes. */
@Injectable()
export class Identity {
  constructor(
    private readonly people: PeopleStore,
    private readonly settings: Settings,
  ) {}

  async addGuest(name: string): Promise<SignedIn> {
    const token = randomBytes(32).toString('base64url');
    const user = { id: newId(), name };
    await this.people.addGuest(user, hashOf(token));
    return { token, user };
  }

  /** Null for a spectator, who sends neither a bearer nor a cookie. */
  async caller(headers: IncomingHttpHeaders): Promise<User | null> {
    const token = tokenIn(headers);
    if (token === undefined) return null;
    const user = await this.people.bySession(hashOf(token));
    if (!user) throw new Refused('unauthorized', 'That token is not known here.');
    return user;
  }

  /** Browsers let any site open a socket to us with our cookie, so the cookie counts only from our own pages. */
  socketCaller(headers: IncomingHttpHeaders): Promise<User | null> {
    if (usesCookie(headers) && !this.isOwnPage(headers)) return Promise.reject(crossSite());
    return this.caller(headers);
  }

  /** For requests that change something. A program sends no `Origin`, or proves itself with a bearer. */
  refuseOtherSites(headers: IncomingHttpHeaders): void {
    if (headers.origin !== undefined && headers.authorization === undefined && !this.isOwnPage(headers))
      throw crossSite();
  }

  /** Null clears the cookie. It is `Secure` only under HTTPS, since a party on the local network has none. */
  cookie(token: string | null, { origin }: IncomingHttpHeaders): string {
    const secure = origin?.startsWith('https:') ? '; Secure' : '';
    return `${COOKIE}=${token ?? ''}; Path=/; HttpOnly; SameSite=Lax; Max-Age=${token ? COOKIE_SECONDS : 0}${secure}`;
  }

  private isOwnPage({ origin = '', host }: IncomingHttpHeaders): boolean {
    return origin === this.settings.publicOrigin || (URL.canParse(origin) && new URL(origin).host === host);
  }
}

export function usesCookie(headers: IncomingHttpHeaders): boolean {
  return headers.authorization === undefined && tokenIn(headers) !== undefined;
}

function tokenIn({ authorization, cookie }: IncomingHttpHeaders): string | undefined {
  if (authorization !== undefined) return /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? '';
  return new RegExp(`(?:^|;\\s*)${COOKIE}=([^;]+)`).exec(cookie ?? '')?.[1];
}

function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

function crossSite(): Refused {
  return new Refused('cross-site', 'Call from this site’s own pages, or send a bearer token.');
}
