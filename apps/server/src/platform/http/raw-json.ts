import type { FastifyReply } from 'fastify';

declare const isRawJson: unique symbol;

/** An answer that is serialised already, so the compiler cannot check its shape. The tests do. */
export interface RawJson {
  readonly [isRawJson]: true;
}

const CACHE_CONTROL = {
  /** The same for everyone who knows its address, for good. */
  everyone: 'public, max-age=86400, immutable',
  /** It depends on who asks, so only their own browser may keep it, and must revalidate it. */
  caller: 'private, no-cache',
};

export function rawJson(reply: FastifyReply, json: string | Buffer): RawJson {
  reply.type('application/json; charset=utf-8');
  return json as unknown as RawJson;
}

/** Answers 304, without calling `make`, to a caller who has this version. Their right to it must have been checked. */
export function cacheableJson(
  reply: FastifyReply,
  { version, sameFor }: { readonly version: string; readonly sameFor: keyof typeof CACHE_CONTROL },
  make: () => RawJson,
): RawJson {
  const etag = `"${version}"`;
  const isKnown = reply.request.headers['if-none-match']?.includes(etag) ?? false;
  const body = isKnown ? undefined : make();
  reply.headers({ etag, 'cache-control': CACHE_CONTROL[sameFor] });
  if (isKnown) reply.status(304);
  return body as RawJson;
}
