import type { IncomingHttpHeaders } from 'node:http';
import type { User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Refused } from '../refused';
import { Settings } from '../settings';
import { quickHash } from '../tokens';
import { type Permissions, refuseUnder, type SessionUser } from './caller';
import { cookieIn, giveBrowserId, sendCookie } from './cookies';

export const SESSION_COOKIE = 'crumbtrail';

/** A session's use is stored at most this often, and an open socket uses its session this often. */
export const SESSION_USE_INTERVAL_MS = 12 * 60 * 60 * 1000;

/** The accounts feature provides it. */
export abstract class SessionLookup {
  /** It counts as a use of the session. A lookup for a move goes ahead of other queries. */
  abstract bySession(tokenHash: string, isForMove?: boolean): Promise<(User & Permissions) | null>;
}

/** Finds out who is calling, from a bearer token or the session cookie. Tokens are stored only as hashes. */
@Injectable()
export class Authenticator {
  constructor(
    private readonly sessions: SessionLookup,
    private readonly settings: Settings,
  ) {}

  /** Null for a spectator, who sends neither a bearer nor a cookie. */
  async caller(headers: IncomingHttpHeaders, isForMove = false): Promise<SessionUser | null> {
    const token = tokenIn(headers);
    if (token === undefined) return null;
    const caller = await this.bySession(quickHash(token), isForMove);
    if (!caller) throw new Refused('unauthorized', 'That token is not known here.');
    return caller;
  }

  async bySession(tokenHash: string, isForMove = false): Promise<SessionUser | null> {
    const user = await this.sessions.bySession(tokenHash, isForMove);
    // With the spread first, V8 would give each caller a hidden class of its own.
    return user && { tokenHash, ...user };
  }

  /** Browsers let any site open a socket to us with our cookie, so the cookie counts only from our own pages. */
  async socketCaller(headers: IncomingHttpHeaders): Promise<SessionUser | null> {
    if (usesCookie(headers) && !this.isOwnPage(headers)) throw crossSite();
    const caller = await this.caller(headers);
    refuseUnder('ban', caller);
    return caller;
  }

  /** For requests that change something. A program sends no `Origin`, or sends a bearer. */
  refuseOtherSites(headers: IncomingHttpHeaders): void {
    if (headers.origin !== undefined && headers.authorization === undefined && !this.isOwnPage(headers))
      throw crossSite();
  }

  setCookie(reply: FastifyReply, token: string): void {
    sendCookie(reply, SESSION_COOKIE, token);
    giveBrowserId(reply);
  }

  /** Makes the cookie last as long as its session. Only for a page, whose `Referer` tells whether it must be `Secure`. */
  renewCookie(reply: FastifyReply): void {
    const { headers } = reply.request;
    const token = tokenIn(headers);
    if (token && usesCookie(headers) && headers.referer) sendCookie(reply, SESSION_COOKIE, token);
  }

  /** Does nothing for a request that came with a bearer. */
  clearCookie(reply: FastifyReply): void {
    if (usesCookie(reply.request.headers)) sendCookie(reply, SESSION_COOKIE, '');
  }

  private isOwnPage({ origin = '', host }: IncomingHttpHeaders): boolean {
    return origin === this.settings.publicOrigin || (URL.canParse(origin) && new URL(origin).host === host);
  }
}

export function usesCookie(headers: IncomingHttpHeaders): boolean {
  return headers.authorization === undefined && tokenIn(headers) !== undefined;
}

/** Tells one caller from another before either is looked up. Empty for a spectator. */
export function sessionKeyIn(headers: IncomingHttpHeaders): string {
  const token = tokenIn(headers);
  return token === undefined ? '' : quickHash(token);
}

export function bearerIn({ authorization = '' }: IncomingHttpHeaders): string {
  return /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? '';
}

function tokenIn(headers: IncomingHttpHeaders): string | undefined {
  if (headers.authorization !== undefined) return bearerIn(headers);
  return cookieIn(headers, SESSION_COOKIE);
}

function crossSite(): Refused {
  return new Refused('cross-site', 'Call from this site’s own pages, or send a bearer token.');
}
