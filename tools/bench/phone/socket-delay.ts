import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export interface SocketDelay {
  readonly port: number;
  close(): void;
}

/** A relay to a port on loopback that gives WebSockets a round trip. Chromium's throttling delays requests, but no frames. */
export async function startSocketDelay(port: number, roundTripMs: number): Promise<SocketDelay> {
  const relay = createServer({ noDelay: true }, (browser) => {
    const server = connect({ port, host: '127.0.0.1', noDelay: true });
    let delayMs = 0;
    browser.on('data', (bytes) => {
      if (bytes.includes('Upgrade: websocket')) delayMs = roundTripMs / 2;
    });
    const later = (act: () => void): void => (delayMs > 0 ? void setTimeout(act, delayMs) : act());
    const pass = (from: Socket, to: Socket): void => {
      from.on('data', (bytes) => later(() => to.write(bytes)));
      from.on('close', () => later(() => to.end()));
      // A page that closes resets its connections.
      from.on('error', () => undefined);
    };
    pass(browser, server);
    pass(server, browser);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return { port: (relay.address() as AddressInfo).port, close: () => void relay.close() };
}
