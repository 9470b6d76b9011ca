import type { IncomingHttpHeaders } from 'node:http';
import { IDLE_SESSION_DAYS } from '@crumbtrail/protocol';
import type { FastifyReply } from 'fastify';
import { cameByHttps } from '../http/proxies';
import { newToken } from '../tokens';

const COOKIE_SECONDS = IDLE_SESSION_DAYS * 24 * 60 * 60;

/** A random id that outlives a sign-out, by which moderators see that two users have shared a browser. */
const BROWSER_COOKIE = 'crumbtrail-browser';

export function cookieIn({ cookie = '' }: IncomingHttpHeaders, name: string): string | undefined {
  return new RegExp(`(?:^|;\\s*)${name}=([^;]+)`).exec(cookie)?.[1];
}

/** An empty value clears it. It is `Secure` only under HTTPS, since a party on the local network has none. */
export function sendCookie(reply: FastifyReply, name: string, value: string): void {
  const { headers } = reply.request;
  const secure = cameByHttps(headers) || (headers.origin ?? headers.referer)?.startsWith('https:') ? '; Secure' : '';
  const maxAge = value ? COOKIE_SECONDS : 0;
  reply.header('set-cookie', `${name}=${value}; Path=/; HttpOnly; SameSite=Lax; Max-Age=${maxAge}${secure}`);
}

export function browserIdIn(headers: IncomingHttpHeaders): string | undefined {
  const id = cookieIn(headers, BROWSER_COOKIE);
  return id && /^[\w-]{43}$/.test(id) ? id : undefined;
}

/** Only for an answer that no cache may keep, or many browsers would get one id. */
export function giveBrowserId(reply: FastifyReply): void {
  if (!browserIdIn(reply.request.headers)) sendCookie(reply, BROWSER_COOKIE, newToken());
}
