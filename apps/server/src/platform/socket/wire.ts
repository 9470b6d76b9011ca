import type { ServerFrames } from '@crumbtrail/protocol';

const WHOLE_TEXT_MESSAGE = 0x81;

/** A serialised frame with its WebSocket header, so that it can be made once and sent to many. */
export type Wire = Buffer;

export function wireOf<Event extends keyof ServerFrames>(event: Event, data: ServerFrames[Event]): Wire {
  return wireOfJson(event, JSON.stringify(data));
}

/** RFC 6455, section 5.2. ws keeps its own framing private, and does it again for every socket. */
export function wireOfJson(event: keyof ServerFrames, data: string): Wire {
  const text = `{"event":"${event}","data":${data}}`;
  const length = Buffer.byteLength(text);
  const headerLength = length < 126 ? 2 : length < 2 ** 16 ? 4 : 10;
  const wire = Buffer.allocUnsafe(headerLength + length);
  wire[0] = WHOLE_TEXT_MESSAGE;
  wire[1] = headerLength === 2 ? length : headerLength === 4 ? 126 : 127;
  if (headerLength === 4) wire.writeUInt16BE(length, 2);
  if (headerLength === 10) wire.writeBigUInt64BE(BigInt(length), 2);
  wire.write(text, headerLength);
  return wire;
}
