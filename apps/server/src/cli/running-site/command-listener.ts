import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { z } from 'zod';
import { messageOf } from '../../platform/command-errors';
import { logWarning } from '../../platform/log';
import { keyFileIn, type PasswordReset, receive, request, send, type SiteState } from './messages';

const REQUEST_TIMEOUT_MS = 10_000;
const MAX_ERROR_LENGTH = 500;

const keyed = z.object({ key: z.string() });

type ResetPassword = (name: string) => Promise<PasswordReset>;

/** The site's end: it answers the commands that are run on its data folder. */
export class CommandListener {
  private state: SiteState = 'starting';
  private resetPassword: ResetPassword | null = null;
  private readonly key = randomBytes(32).toString('hex');
  private readonly callers = new Set<Socket>();
  private readonly copiers = new Set<Socket>();
  private readonly answers = new Set<Promise<void>>();

  constructor(private readonly dataFolder: string) {}

  get isBeingCopied(): boolean {
    return this.copiers.size > 0;
  }

  readonly take = (socket: Socket): void => {
    this.callers.add(socket);
    socket.on('close', () => [this.callers, this.copiers].forEach((sockets) => sockets.delete(socket)));
    socket.setTimeout(REQUEST_TIMEOUT_MS, () => socket.destroy()).unref();
    send(socket, { state: this.state });
    void receive(socket).then((message) => {
      const answer = this.answer(socket, message).finally(() => this.answers.delete(answer));
      this.answers.add(answer);
    });
  };

  /** The site serves even if the key cannot be written. */
  async open(resetPassword: ResetPassword): Promise<void> {
    const file = keyFileIn(this.dataFolder);
    try {
      // Made anew, since an existing file would keep its permissions.
      await rm(file, { force: true });
      await writeFile(file, this.key, { flag: 'wx', mode: 0o600 });
    } catch (error) {
      logWarning(`backup and reset-password will need this site stopped: ${messageOf(error)}`);
    }
    this.resetPassword = resetPassword;
    this.state = 'serving';
  }

  /** Finishes the requests under way, and hangs up. */
  async close(): Promise<void> {
    this.state = 'stopping';
    await Promise.all(this.answers);
    for (const socket of this.callers) socket.destroySoon();
    // A key that stays opens nothing, since each start makes its own.
    if (this.resetPassword) await rm(keyFileIn(this.dataFolder), { force: true }).catch(() => undefined);
  }

  private async answer(socket: Socket, message: unknown): Promise<void> {
    if (socket.destroyed) return;
    try {
      if (message === undefined) throw new Error('the request is too long, or is not JSON.');
      if (!this.isKey(keyed.safeParse(message).data?.key ?? '')) throw new Error('that is not its key.');
      if (this.state !== 'serving' || !this.resetPassword) throw new Error(`it is ${this.state}.`);
      const asked = request.safeParse(message).data;
      if (!asked) throw new Error('it runs another release, so restart it.');
      socket.setTimeout(0);
      if (asked.action === 'hold-checkpoints') {
        this.copiers.add(socket);
        send(socket, {});
        return;
      }
      send(socket, await this.resetPassword(asked.name));
    } catch (error) {
      send(socket, { error: messageOf(error).slice(0, MAX_ERROR_LENGTH) });
    }
    socket.destroySoon();
  }

  private isKey(offered: string): boolean {
    const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
    return timingSafeEqual(digest(offered), digest(this.key));
  }
}
