import type { IncomingHttpHeaders } from 'node:http';
import { PeopleStore, type Powers } from '@crumbtrail/postgres';
import type { User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { cameByHttps } from '../http/proxies';
import { Refused } from '../refused';
import { Settings } from '../settings';
import { refuseUnder } from './sanctions';
import { quickHash } from './secrets';

export const SESSION_COOKIE = 'crumbtrail';
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** A user, what they may do, and the session that they came by. */
export interface SessionUser extends User, Powers {
  readonly tokenHash: string;
}

/** Tells who is calling. Tokens are stored only as hashes. */
@Injectable()
export class Identity {
  constructor(
    private readonly people: PeopleStore,
    private readonly settings: Settings,
  ) {}

  /** Null for a spectator, who sends neither a bearer nor a cookie. */
  async caller(headers: IncomingHttpHeaders): Promise<SessionUser | null> {
    const token = tokenIn(headers);
    if (token === undefined) return null;
    const caller = await this.bySession(quickHash(token));
    if (!caller) throw new Refused('unauthorized', 'That token is not known here.');
    return caller;
  }

  async bySession(tokenHash: string): Promise<SessionUser | null> {
    const user = await this.people.bySession(tokenHash);
    return user && { ...user, tokenHash };
  }

  /** Browsers let any site open a socket to us with our cookie, so the cookie counts only from our own pages. */
  async socketCaller(headers: IncomingHttpHeaders): Promise<SessionUser | null> {
    if (usesCookie(headers) && !this.isOwnPage(headers)) throw crossSite();
    const caller = await this.caller(headers);
    refuseUnder('ban', caller);
    return caller;
  }

  /** For requests that change something. A program sends no `Origin`, or proves itself with a bearer. */
  refuseOtherSites(headers: IncomingHttpHeaders): void {
    if (headers.origin !== undefined && headers.authorization === undefined && !this.isOwnPage(headers))
      throw crossSite();
  }

  /** Null clears the cookie. It is `Secure` only under HTTPS, since a party on the local network has none. */
  cookie(token: string | null, headers: IncomingHttpHeaders): string {
    const secure = cameByHttps(headers) || headers.origin?.startsWith('https:') ? '; Secure' : '';
    return `${SESSION_COOKIE}=${token ?? ''}; Path=/; HttpOnly; SameSite=Lax; Max-Age=${token ? COOKIE_SECONDS : 0}${secure}`;
  }

  private isOwnPage({ origin = '', host }: IncomingHttpHeaders): boolean {
    return origin === this.settings.publicOrigin || (URL.canParse(origin) && new URL(origin).host === host);
  }
}

/** Picks the fields by name, so that a session's hash goes nowhere. */
export function userOf({ id, name, account }: User): User {
  return { id, name, account };
}

export function usesCookie(headers: IncomingHttpHeaders): boolean {
  return headers.authorization === undefined && tokenIn(headers) !== undefined;
}

function tokenIn({ authorization, cookie }: IncomingHttpHeaders): string | undefined {
  if (authorization !== undefined) return /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? '';
  return new RegExp(`(?:^|;\\s*)${SESSION_COOKIE}=([^;]+)`).exec(cookie ?? '')?.[1];
}

function crossSite(): Refused {
  return new Refused('cross-site', 'Call from this site’s own pages, or send a bearer token.');
}
