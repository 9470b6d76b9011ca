import type { ClientFrames } from '@crumbtrail/protocol';
import { clientFrames } from '@crumbtrail/protocol/routes';
import { Injectable } from '@nestjs/common';
import type { ZodMiniType } from 'zod/mini';
import { Limits } from '../limits';
import { Metrics } from '../operations/metrics';
import { asRefused, Refused } from '../refused';
import { readJson, validate } from '../validation';
import type { Peer } from './peer';

/** A handler that returns a promise holds its sender's turn until that settles. */
type FrameHandler<Data> = (peer: Peer, data: Data) => Promise<void> | undefined;

type ParsedFrame = { readonly event: string; readonly data: unknown } | Refused;

/** Validates each frame that a client sends, and passes it to the handler that a feature has registered. */
@Injectable()
export class FrameRouter {
  private readonly handlers = new Map<string, FrameHandler<unknown>>();

  constructor(
    private readonly limits: Limits,
    private readonly metrics: Metrics,
  ) {
    this.on('ping', (peer): undefined => {
      peer.send('pong', { now: Date.now() });
    });
  }

  on<Event extends keyof ClientFrames>(event: Event, handler: FrameHandler<ClientFrames[Event]>): void {
    const schema: ZodMiniType = clientFrames[event];
    this.handlers.set(event, (peer, data) => handler(peer, validate(schema, data, 'data') as ClientFrames[Event]));
  }

  route(peer: Peer, text: string): Promise<void> | undefined {
    this.metrics.frames.inc();
    const frame = parseFrame(text);
    try {
      this.limits.framesBySocket.take(peer.id);
      if (frame instanceof Refused) throw frame;
      const handler = this.handlers.get(frame.event);
      if (handler) return handler(peer, frame.data);
      peer.send('error', { code: 'unknown-event', detail: 'There is no frame of that name.' });
    } catch (error) {
      refuseFrame(peer, frame, asRefused(error));
    }
    return undefined;
  }
}

function parseFrame(text: string): ParsedFrame {
  try {
    const { event, data } = (readJson(text, 'The frame') ?? {}) as Record<string, unknown>;
    if (typeof event === 'string') return { event, data };
    return new Refused('malformed', 'A frame is JSON: {"event": name, "data": {…}}.');
  } catch (error) {
    return asRefused(error);
  }
}

/** The sender of a command waits for an answer with its id. */
function refuseFrame(peer: Peer, frame: ParsedFrame, refused: Refused): void {
  const isCommand = !(frame instanceof Refused) && frame.event === 'command';
  const command = isCommand ? clientFrames.command.safeParse(frame.data).data : undefined;
  if (command) peer.refuse(command, refused);
  else peer.sendError(refused);
}
