import { isUtf8 } from 'node:buffer';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import { Refused } from '../refused';

declare module 'fastify' {
  interface FastifyContextConfig {
    maxFileBytes?: number;
  }
}

/** The route's body is a file of up to this size, and reaches it as bytes. */
export const TakesFile = (maxFileBytes: number): MethodDecorator => RouteConfig({ maxFileBytes });

/** Whatever type a body claims, any other route gets it as text. */
export function readBodies(fastify: FastifyInstance): void {
  fastify.addHook('onRoute', (route) => {
    if (route.config?.maxFileBytes) route.bodyLimit = route.config.maxFileBytes;
  });
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, ({ routeOptions }, bytes, done) => {
    if (routeOptions.config.maxFileBytes) done(null, bytes);
    else if (isUtf8(bytes)) done(null, bytes.toString());
    else done(new Refused('malformed', 'The body is not UTF-8.'));
  });
}
