import { Connection } from '@crumbtrail/client';
import { ANONYMOUS_SOCKET } from '@crumbtrail/protocol';
import { takeEarlySocket } from '../api/head-start';
import { socketAddress } from './socket-address';

export function connect(): Connection {
  return new Connection(() => takeEarlySocket() ?? new WebSocket(socketAddress()));
}

/** A socket that is nobody's, whatever cookie the browser has. */
export function connectAnonymously(): Connection {
  return new Connection(() => new WebSocket(`${socketAddress()}?${ANONYMOUS_SOCKET}`));
}
