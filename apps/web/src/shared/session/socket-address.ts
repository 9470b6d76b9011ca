import { SOCKET_PATH } from '@crumbtrail/protocol';

export function socketAddress(): string {
  return location.origin.replace(/^http/, 'ws') + SOCKET_PATH;
}
