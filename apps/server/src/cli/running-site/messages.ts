import type { Socket } from 'node:net';
import { join } from 'node:path';
import { z } from 'zod';

// How a command talks to the site that holds its data folder, over the socket that is the folder's lock. Each message is
// a line of JSON: the site's greeting, one request, and its answer.

const MAX_MESSAGE_LENGTH = 4096;

export const greeting = z.object({ state: z.enum(['starting', 'serving', 'stopping']) });

export const request = z.discriminatedUnion('action', [
  /** Puts checkpoints off until the command hangs up, so that it can copy the database's files. */
  z.object({ action: z.literal('hold-checkpoints') }),
  z.object({ action: z.literal('reset-password'), name: z.string() }),
]);

export const refusal = z.object({ error: z.string() });
export const passwordReset = z.object({ name: z.string(), password: z.string() });

export type SiteState = z.infer<typeof greeting>['state'];
export type Request = z.infer<typeof request>;
export type PasswordReset = z.infer<typeof passwordReset>;

/** Every request carries this file's text, which shows that its sender can read the data folder. */
export function keyFileIn(dataFolder: string): string {
  return join(dataFolder, 'command-key');
}

export function send(socket: Socket, message: object): void {
  socket.write(`${JSON.stringify(message)}\n`);
}

/** The next message, or undefined if the socket closes first or sends anything else. The two ends take turns. */
export function receive(socket: Socket): Promise<unknown> {
  return new Promise((resolve) => {
    let text = '';
    const finish = (): void => {
      socket.off('data', take).off('close', finish);
      resolve(text.length > MAX_MESSAGE_LENGTH ? undefined : parse(text));
    };
    const take = (piece: string): void => {
      text += piece;
      if (text.includes('\n') || text.length > MAX_MESSAGE_LENGTH) finish();
    };
    if (socket.destroyed) finish();
    else socket.setEncoding('utf8').on('data', take).on('close', finish);
  });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
