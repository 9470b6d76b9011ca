import { gzipSync } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { quickHash } from '../../platform/tokens';

const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i;
/** More than there are pages, so that those with no id are seldom compressed twice. */
const MOST_KEPT = 100;

const compressed = new Map<string, Buffer>();

/** Sends a page as a static file would be sent: compressed, and not at all if the browser has it already. */
export function sendHtml(reply: FastifyReply, html: string): void {
  const { headers } = reply.request;
  const etag = `W/"${quickHash(html).slice(0, 24)}"`;
  reply.headers({ 'cache-control': 'no-cache', vary: 'accept-encoding', etag });
  if (reply.statusCode === 200 && headers['if-none-match']?.includes(etag)) return void reply.status(304).send();
  reply.type('text/html; charset=utf-8');
  if (!ACCEPTS_GZIP.test(headers['accept-encoding'] ?? '')) return void reply.send(html);
  if (compressed.size >= MOST_KEPT) compressed.clear();
  const body = compressed.get(etag) ?? gzipSync(html);
  compressed.set(etag, body);
  void reply.header('content-encoding', 'gzip').send(body);
}
