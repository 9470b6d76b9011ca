import { readFile } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { callHolder } from '@crumbtrail/postgres';
import { CommandFailed, messageOf } from '../../platform/command-errors';
import type { Settings } from '../../platform/settings';
import {
  greeting,
  keyFileIn,
  type PasswordReset,
  passwordReset,
  receive,
  refusal,
  type Request,
  send,
  type SiteState,
} from './messages';

/** Longer than a query may wait for the embedded database. */
const ANSWER_TIMEOUT_MS = 40_000;

/** A command's end: the site that is running on its data folder. It takes one request. */
export class RunningSite {
  private state: SiteState = 'starting';
  private readonly hungUp = new AbortController();

  private constructor(
    private readonly socket: Socket,
    private readonly dataFolder: string,
  ) {
    socket.on('close', () => this.hungUp.abort());
  }

  /** Null unless a site holds the embedded database. Another command that holds it hangs up with no greeting. */
  static async find({ databaseUrl, dataFolder }: Settings): Promise<RunningSite | null> {
    const socket = databaseUrl ? null : await callHolder(dataFolder);
    if (!socket) return null;
    const site = new RunningSite(socket, dataFolder);
    const state = greeting.safeParse(await site.listen()).data?.state;
    if (state) return Object.assign(site, { state });
    site.hangUp();
    return null;
  }

  /** Aborts when the site stops. */
  get stopped(): AbortSignal {
    return this.hungUp.signal;
  }

  /** Until {@link hangUp}. */
  async holdCheckpoints(): Promise<void> {
    await this.ask({ action: 'hold-checkpoints' });
  }

  async resetPassword(name: string): Promise<PasswordReset> {
    return passwordReset.parse(await this.ask({ action: 'reset-password', name }));
  }

  hangUp(): void {
    this.socket.destroy();
  }

  private async ask(request: Request): Promise<unknown> {
    if (this.state !== 'serving') throw this.failure(`is ${this.state}. Try again in a moment.`);
    const key = await readFile(keyFileIn(this.dataFolder), 'utf8').catch((error: unknown) => {
      throw this.failure(`needs its key, which cannot be read (${messageOf(error)}). Use its user, or stop it first.`);
    });
    send(this.socket, { key, ...request });
    const answer = await this.listen();
    if (answer === undefined) throw this.failure('stopped before it answered. Run the command again.');
    const error = refusal.safeParse(answer).data?.error;
    if (error !== undefined) throw this.failure(`refused: ${error}`);
    return answer;
  }

  private listen(): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(this.failure(`has not answered for ${ANSWER_TIMEOUT_MS / 1000} s.`));
        this.hangUp();
      }, ANSWER_TIMEOUT_MS);
      void receive(this.socket)
        .then(resolve)
        .finally(() => clearTimeout(timer));
    });
  }

  private failure(what: string): CommandFailed {
    return new CommandFailed(`The site on ${this.dataFolder} ${what}`);
  }
}

export async function refuseRunningSite(command: string, settings: Settings): Promise<void> {
  const site = await RunningSite.find(settings);
  site?.hangUp();
  if (site) throw new CommandFailed(`A site is running on ${settings.dataFolder}, and ${command} needs it stopped.`);
}
