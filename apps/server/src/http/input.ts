import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { output, ZodMiniType } from 'zod/mini';
import { stating } from '../openapi/facts';
import { readBody, validate } from '../refused';

/** Gives the checked input, or refuses it. The handler calls it, so that 401 and 403 can come before any 400. */
export type Reader<Schema extends ZodMiniType> = () => output<Schema>;

/** The body, as a {@link Reader}. The same schema describes it in the OpenAPI document. */
export function JsonBody(schema: ZodMiniType): ParameterDecorator {
  return readerOf(({ body }) => readBody(schema, body as string | undefined), stating({ body: schema }));
}

/** The query string, likewise. */
export function Filter(schema: ZodMiniType): ParameterDecorator {
  return readerOf(({ query }) => validate(schema, query, 'The query'), stating({ query: schema }));
}

/** The body as it came, on a route that `TakesFile`. The type is what the document asks for; any is taken. */
export function FileBody(fileType: string): ParameterDecorator {
  return createParamDecorator(
    (_data, context) => context.switchToHttp().getRequest<FastifyRequest>().body ?? new Uint8Array(),
    [stating({ fileType })],
  )();
}

function readerOf(read: (request: FastifyRequest) => unknown, fact: ParameterDecorator): ParameterDecorator {
  return createParamDecorator((_data, context) => () => read(context.switchToHttp().getRequest()), [fact])();
}
