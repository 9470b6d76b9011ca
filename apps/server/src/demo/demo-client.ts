import { setTimeout as pause } from 'node:timers/promises';
import { asFriend } from '@crumbtrail/bots';
import { tacticsFor } from '@crumbtrail/catalog/tactics';
import {
  type Api,
  Connection,
  createApi,
  type LoadedMatch,
  loadMatch,
  MatchFollower,
  type MatchSnapshot,
  type SocketLike,
} from '@crumbtrail/client';
import { isPass, type Seat, seededChance, type Tagged } from '@crumbtrail/engine';
import { type SignedIn, SOCKET_PATH, type Table, type User } from '@crumbtrail/protocol';
import { WebSocket } from 'ws';
import { newId } from '../platform/ids';

/** A demo account. It plays through the public API, over a real socket, and sees only its own cards. */
export class DemoClient {
  readonly user: User;
  readonly api: Api;
  private readonly token: string;

  constructor(
    { user, token }: SignedIn,
    private readonly origin: string,
  ) {
    this.token = token;
    this.user = user;
    this.api = createApi({ origin, token });
  }

  /** Safe to repeat. */
  sit(tableId: string): Promise<Table> {
    return this.api('POST /tables/:id/seats', { params: { id: tableId }, body: { nonce: newId() } });
  }

  /** Connects to a match. The caller must end the seat. */
  async join(matchId: string, signal: AbortSignal): Promise<DemoSeat> {
    const match = await loadMatch(this.api, matchId);
    const address = this.origin.replace(/^http/, 'ws') + SOCKET_PATH;
    const headers = { authorization: `Bearer ${this.token}` };
    return new DemoSeat(
      this,
      match,
      () => new Connection(() => new WebSocket(address, { headers }) as unknown as SocketLike),
      signal,
    );
  }
}

/** A demo account's seat in one match. */
export class DemoSeat {
  private link: { connection: Connection; follower: MatchFollower };
  private readonly waiters = new Set<() => void>();

  constructor(
    readonly client: DemoClient,
    readonly match: LoadedMatch,
    private readonly connect: () => Connection,
    private readonly signal: AbortSignal,
  ) {
    this.link = this.follow();
  }

  get now(): MatchSnapshot {
    return this.link.follower.snapshot;
  }

  /** Its legal commands, other than a pass. */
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

  /** Does not wait for the answer. The outcome arrives as events. */
  send(command: Tagged, prompt = this.now.prompt?.id ?? ''): void {
    void this.link.follower.send(command, prompt);
  }

  /** Plays as a normal bot does, thinking for about `thinkMs`, until the match is over. It favours any `partner`. */
  async playOut(thinkMs: number, partner?: Seat): Promise<void> {
    const { rules, seat } = this.match;
    let answered: string | undefined;
    while (seat !== null) {
      await this.until(({ prompt, legal }) => !prompt || (prompt.id !== answered && legal.length > 0));
      const { prompt, state, legal } = this.now;
      if (!prompt) return;
      answered = prompt.id;
      const chance = seededChance(Math.random() * 2 ** 32);
      const usual = rules.advise(state, seat, chance);
      const command =
        partner === undefined
          ? usual
          : asFriend({ tactics: tacticsFor(this.match), view: state, seat, partner, chance }, usual);
      await pause(thinkMs * (0.6 + 0.8 * Math.random()), null, { signal: this.signal });
      // A sealed window takes no pass.
      if (this.now.prompt?.id === answered && (!isPass(command) || legal.some(isPass))) this.send(command);
    }
  }

  async dropOutFor(ms: number): Promise<void> {
    this.end();
    await pause(ms, null, { signal: this.signal });
    this.link = this.follow();
  }

  end(): void {
    this.link.follower.stop();
    this.link.connection.close();
  }

  private follow(): DemoSeat['link'] {
    const connection = this.connect();
    return {
      connection,
      follower: new MatchFollower(connection, this.match, () => this.waiters.forEach((wake) => wake())),
    };
  }
}
