import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

/** Bridges and tunnels that a phone in the same room cannot reach. */
const VIRTUAL_INTERFACE =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tap|wg|tailscale|zt)|vEthernet|VirtualBox|VMware/i;
/** The ranges that home routers hand out, likeliest first. */
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(host);
}

function isWildcard(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

function originOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Where this machine reaches a server that listens on `host`. */
export function ownOrigin(host: string, port: number): string {
  return originOf(isWildcard(host) ? '127.0.0.1' : host, port);
}

/** Where others on the network reach a server that listens on `host`; null if they cannot. */
export function partyOrigin(host: string, port: number): string | null {
  if (isLoopback(host)) return null;
  const address = isWildcard(host) ? networkAddress(networkInterfaces()) : host;
  return address === null ? null : originOf(address, port);
}

function networkAddress(interfaces: ReturnType<typeof networkInterfaces>): string | null {
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => {
        const range = HOME_RANGES.findIndex((pattern) => pattern.test(address));
        return { address, rank: (range < 0 ? HOME_RANGES.length : range) + (VIRTUAL_INTERFACE.test(name) ? 10 : 0) };
      }),
  );
  return candidates.sort((a, b) => a.rank - b.rank)[0]?.address ?? null;
}
