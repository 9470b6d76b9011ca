import { IncomingMessage } from 'node:http';
import { SOCKET_PATH } from '@crumbtrail/protocol';

const offeringUpgrade = new WeakSet<IncomingMessage>();

/**
 * Node hands every request with an `Upgrade` header to the socket's adapter, which hangs up on any but its own. Some
 * clients, such as Java's, offer HTTP/2 with each request. Node goes by `upgrade`, so this says yes only for our socket.
 */
export class IncomingRequest extends IncomingMessage {
  get upgrade(): boolean {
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
