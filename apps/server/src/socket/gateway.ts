import { SOCKET_PATH } from '@crumbtrail/protocol';
import { applyDecorators, type ArgumentsHost, Catch, UseFilters, type WsExceptionFilter } from '@nestjs/common';
import { WebSocketGateway } from '@nestjs/websockets';
import type { WebSocket } from 'ws';
import { peerOf } from './socket.adapter';

@Catch()
class ErrorFrameFilter implements WsExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    peerOf(host.switchToWs().getClient<WebSocket>()).sendError(error);
  }
}

/** Makes a class answer some of the one socket's frames. */
export function Gateway(): ClassDecorator {
  // Text that is not UTF-8 should get an error frame, where ws would close the socket.
  return applyDecorators(
    WebSocketGateway({ path: SOCKET_PATH, skipUTF8Validation: true }),
    UseFilters(new ErrorFrameFilter()),
  );
}
