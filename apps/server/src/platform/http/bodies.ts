import { isUtf8 } from 'node:buffer';
import type { RouteName } from '@crumbtrail/protocol';
import { isFile, ROUTES } from '@crumbtrail/protocol/routes';
import type { FastifyInstance } from 'fastify';
import { Refused } from '../refused';

/** Whatever type a body claims, a route that takes a file gets it as bytes, and any other as text. */
export function readBodies(fastify: FastifyInstance): void {
  fastify.addHook('onRoute', (route) => {
    route.bodyLimit = maxFileBytesOf(route.config?.routeName) ?? route.bodyLimit;
  });
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, ({ routeOptions }, bytes, done) => {
    if (maxFileBytesOf(routeOptions.config.routeName)) done(null, bytes);
    else if (isUtf8(bytes)) done(null, bytes.toString());
    else done(new Refused('malformed', 'The body is not UTF-8.'));
  });
}

export function maxFileBytesOf(name: RouteName | undefined): number | undefined {
  const body = name && ROUTES[name].body;
  return isFile(body) ? body.maxBytes : undefined;
}
