import { Connection } from '@crumbtrail/client';
import { SOCKET_PATH } from '@crumbtrail/protocol';

export function connect(query = ''): Connection {
  return new Connection(() => new WebSocket(location.origin.replace(/^http/, 'ws') + SOCKET_PATH + query));
}
