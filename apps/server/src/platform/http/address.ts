import type { IncomingMessage } from 'node:http';

const addresses = new WeakMap<IncomingMessage, string>();

export function noteAddress(request: IncomingMessage, address: string): void {
  addresses.set(request, address);
}

/** The visitor's address, as limits count it. Fastify's `ip` may be a proxy's. */
export function addressOf(request: IncomingMessage): string {
  const address = addresses.get(request);
  if (address === undefined) throw new Error('A request skipped RequestHooks');
  return address;
}
