import { IncomingMessage } from 'node:http';
import { SOCKET_PATH } from '@crumbtrail/protocol';

const offeringUpgrade = new WeakSet<IncomingMessage>();

/**
 * Node hands every request with an `Upgrade` header to the socket server, which would refuse it. Some
 * clients, such as Java's, offer HTTP/2 with each request. Node goes by `upgrade`, so this says yes only for our socket.
 */
export class IncomingRequest extends IncomingMessage {
  get upgrade(): boolean {
    // It is also the one way to stop the parser, which would go through all that it has read of a connection that we cut.
    if (this.socket.destroyed) return true;
    return offeringUpgrade.has(this) && this.url?.split('?')[0] === SOCKET_PATH && hasReadableHost(this);
  }

  set upgrade(isOffered: boolean | null) {
    if (isOffered) offeringUpgrade.add(this);
    else offeringUpgrade.delete(this);
  }
}

export function hasReadableHost({ headers: { host }, httpVersion }: IncomingMessage): boolean {
  return host === undefined ? httpVersion === '1.0' : URL.canParse(`http://${host}/`);
}
