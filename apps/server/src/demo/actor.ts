import { setTimeout as pause } from 'node:timers/promises';
import {
  Api,
  Connection,
  type LoadedMatch,
  loadMatch,
  MatchFollower,
  type MatchSnapshot,
  ModerationApi,
  type SocketLike,
} from '@crumbtrail/client';
import { isPass, seededChance, type Tagged } from '@crumbtrail/engine';
import { type SignedIn, SOCKET_PATH, type User } from '@crumbtrail/protocol';
import { WebSocket } from 'ws';

/** A demo account. It plays through the public API, over a real socket, and sees only its own cards. */
export class Actor {
  readonly user: User;
  readonly api: Api;
  readonly moderation: ModerationApi;
  private readonly token: string;

  constructor(
    { user, token }: SignedIn,
    private readonly origin: string,
  ) {
    this.token = token;
    this.user = user;
    this.api = new Api({ origin, token });
    this.moderation = new ModerationApi({ origin, token });
  }

  /** Connects to a match. The part must be ended. */
  async join(matchId: string, signal: AbortSignal): Promise<Part> {
    const match = await loadMatch(this.api, matchId);
    const address = this.origin.replace(/^http/, 'ws') + SOCKET_PATH;
    const headers = { authorization: `Bearer ${this.token}` };
    return new Part(
      this,
      match,
      () => new Connection(() => new WebSocket(address, { headers }) as unknown as SocketLike),
      signal,
    );
  }
}

/** One actor's seat in one match. */
export class Part {
  private line: { connection: Connection; follower: MatchFollower };
  private readonly waiters = new Set<() => void>();

  constructor(
    readonly actor: Actor,
    readonly match: LoadedMatch,
    private readonly connect: () => Connection,
    private readonly signal: AbortSignal,
  ) {
    this.line = this.follow();
  }

  get now(): MatchSnapshot {
    return this.line.follower.snapshot;
  }

  /** What it could do now but pass. */
  get options(): Tagged[] {
    return this.now.legal.filter((command) => !isPass(command));
  }

  /** Rejects when the demo stops. */
  until(holds: (now: MatchSnapshot) => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        if (!this.signal.aborted && !(this.now.seq > 0 && holds(this.now))) return;
        this.waiters.delete(check);
        this.signal.removeEventListener('abort', check);
        if (this.signal.aborted) reject(new Error('The demo has stopped'));
        else resolve();
      };
      this.waiters.add(check);
      this.signal.addEventListener('abort', check);
      check();
    });
  }

  /** It does not wait for the answer: what the command causes comes as events. */
  send(command: Tagged, prompt = this.now.prompt?.id ?? ''): void {
    void this.line.follower.send(command, prompt);
  }

  /** Plays as a normal bot does, thinking for about `thinkMs`, until the match is over. */
  async playOut(thinkMs: number): Promise<void> {
    const { rules, seat } = this.match;
    let answered: string | undefined;
    while (seat !== null) {
      await this.until(({ prompt, legal }) => !prompt || (prompt.id !== answered && legal.length > 0));
      const { prompt, state, legal } = this.now;
      if (!prompt) return;
      answered = prompt.id;
      const command = rules.advise(state, seat, seededChance(Math.random() * 2 ** 32));
      await pause(thinkMs * (0.6 + 0.8 * Math.random()), null, { signal: this.signal });
      // A sealed window takes no pass.
      if (this.now.prompt?.id === answered && (!isPass(command) || legal.some(isPass))) this.send(command);
    }
  }

  async dropOutFor(ms: number): Promise<void> {
    this.end();
    await pause(ms, null, { signal: this.signal });
    this.line = this.follow();
  }

  end(): void {
    this.line.follower.stop();
    this.line.connection.close();
  }

  private follow(): Part['line'] {
    const connection = this.connect();
    return {
      connection,
      follower: new MatchFollower(connection, this.match, () => this.waiters.forEach((wake) => wake())),
    };
  }
}
