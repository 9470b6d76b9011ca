import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { CommandFailed, messageOf } from '../platform/command-errors';

/** Reads at most one byte more than the limit, so that a huge or endless file costs little and still shows as too large. */
export async function readLimited(file: string, limit: number): Promise<Buffer> {
  try {
    return await buffer(createReadStream(file, { end: limit }));
  } catch (error) {
    throw new CommandFailed(`Cannot read ${file}: ${messageOf(error)}`);
  }
}
