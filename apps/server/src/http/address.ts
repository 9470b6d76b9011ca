import type { IncomingMessage } from 'node:http';
import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';

const addresses = new WeakMap<IncomingMessage, string>();

export function noteAddress(request: IncomingMessage, address: string): void {
  addresses.set(request, address);
}

/** The visitor's address, as limits count it. Fastify's `ip` may be a proxy's. */
export function addressOf(request: IncomingMessage): string {
  const address = addresses.get(request);
  if (address === undefined) throw new Error('A request did not pass the door');
  return address;
}

export const Address = createParamDecorator((_data: unknown, context) =>
  addressOf(context.switchToHttp().getRequest<FastifyRequest>().raw),
);
