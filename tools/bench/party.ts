import assert from 'node:assert';
import { once } from 'node:events';
import { games } from '@crumbtrail/catalog';
import { fold, itemAt, range, type Seat, seededChance, type Tagged } from '@crumbtrail/engine';
import {
  API_ROOT,
  type ClientFrames,
  type Clock,
  type Frame,
  isGameEvent,
  type OpenPrompt,
  type ServerFrames,
  spellOut,
  type Table,
} from '@crumbtrail/protocol';
import { WebSocket } from 'ws';
import { SEATS } from './peer';

export const game = itemAt(games, 0);

/** Long enough that no timer fires, though each is set as in any match. */
export const LONG_CLOCK: Partial<Clock> = { moveMs: 3_600_000, windowMs: 60_000, sealed: false };

export type WatchOptions = Pick<ClientFrames['watch'], 'legal' | 'brief'>;

interface Member {
  readonly origin: string;
  readonly token: string;
  readonly socket: WebSocket;
  view: unknown;
  unfolded: Tagged[];
  seq: number;
  seenAt: number;
}

/** Four guests with a socket each, who play match after match as `normal` bots would. One command is under way at a time. */
export class Party {
  accepted = 0;
  stale = 0;
  matchId = '';
  prompt: OpenPrompt | null = null;
  private sent = 0;
  /** Infinity until the command is answered. */
  private awaitedSeq = 0;
  private wake: (() => void) | null = null;
  private readonly chance = seededChance(Math.random() * 2 ** 32);

  private constructor(
    private readonly members: readonly Member[],
    private readonly watchOptions: WatchOptions,
  ) {
    for (const member of members)
      member.socket.on('message', (text: Buffer) =>
        this.receive(member, JSON.parse(text.toString()) as Frame<ServerFrames>),
      );
  }

  /** The seats go to the nodes in turn. */
  static async gather(origins: readonly string[], watchOptions: WatchOptions = {}): Promise<Party> {
    const members = range(SEATS).map(async (seat): Promise<Member> => {
      const origin = itemAt(origins, seat % origins.length);
      const { token } = await post<{ token: string }>({ origin }, '/guests', { name: `Guest${seat}` });
      const socket = new WebSocket(`${origin}${API_ROOT}/ws`, { headers: { authorization: `Bearer ${token}` } });
      await once(socket, 'open');
      return { origin, token, socket, view: null, unfolded: [], seq: 0, seenAt: 0 };
    });
    return new Party(await Promise.all(members), watchOptions);
  }

  /** New guests play one match to its end, and go. Resolves with its id. */
  static async playOneMatch(origin: string): Promise<string> {
    const party = await Party.gather([origin], { brief: true });
    await party.watchMatch(await party.deal());
    while (!party.isOver) await party.play();
    party.leave();
    return party.matchId;
  }

  get isOver(): boolean {
    return this.prompt === null;
  }

  get isInWindow(): boolean {
    return game.status(viewOf(itemAt(this.members, 0))).kind === 'window';
  }

  /** Makes a table and fills it. Resolves with the match's id. */
  async deal(clock = LONG_CLOCK): Promise<string> {
    const request = { game: game.id, seats: SEATS, clock, visibility: 'public' };
    let table = await post<Table>(itemAt(this.members, 0), '/tables', request);
    for (const member of this.members.slice(1)) table = await post<Table>(member, `/tables/${table.id}/seats`, {});
    assert(table.matchId);
    return table.matchId;
  }

  async watchMatch(matchId: string): Promise<void> {
    this.members.forEach((member, seat) => {
      if (this.matchId) send(member, 'unwatch', { match: this.matchId });
      Object.assign(member, {
        view: game.initial({ seats: SEATS, cards: game.houseCards }, seat),
        unfolded: [],
        seq: 0,
      });
      send(member, 'watch', { match: matchId, after: 0, ...this.watchOptions });
    });
    this.matchId = matchId;
    await this.untilAllHave(1);
  }

  /**
   * Resolves once it is answered and every seat has its events, with the milliseconds until the last rival had them. With
   * `post`, which gives the answer's text, the command goes that way and not by socket.
   */
  async play(post?: (token: string, match: string, request: object) => Promise<string>): Promise<number> {
    const status = game.status(viewOf(itemAt(this.members, 0)));
    assert(this.prompt && status.kind !== 'result');
    const seat: Seat = itemAt(status.waiting, 0);
    const mover = itemAt(this.members, seat);
    const command = game.advise(viewOf(mover), seat, this.chance);
    const sentAt = performance.now();
    const request = { id: String(++this.sent), prompt: this.prompt.id, command };
    if (post) {
      const { seq } = JSON.parse(await post(mover.token, this.matchId, request)) as { seq: number };
      if (this.members.some((member) => member.seq < seq)) await this.untilAllHave(seq);
    } else {
      send(mover, 'command', { match: this.matchId, ...request });
      await this.untilAllHave(Infinity);
    }
    return Math.max(...this.members.map((member) => (member === mover ? 0 : member.seenAt))) - sentAt;
  }

  /** Sends no command, and waits for the prompt to expire. */
  untilTimeout(): Promise<void> {
    return this.untilAllHave(itemAt(this.members, 0).seq + 1);
  }

  /** Waits until every seat has the same events, since a timeout may have reached only some. */
  async untilSameSeq(): Promise<void> {
    const seqs = this.members.map(({ seq }) => seq);
    if (new Set(seqs).size > 1) await this.untilAllHave(Math.max(...seqs));
  }

  leave(): void {
    for (const { socket } of this.members) socket.terminate();
  }

  private untilAllHave(seq: number): Promise<void> {
    this.awaitedSeq = seq;
    return new Promise((resolve) => (this.wake = resolve));
  }

  private receive(member: Member, { event, data }: Frame<ServerFrames>): void {
    if (event === 'events' || event === 'commit') {
      member.seenAt = performance.now();
      const { events, prompt, legal } = event === 'commit' ? spellOut(data) : data;
      assert(events[0]?.seq === member.seq + 1 && !legal === !this.watchOptions.legal);
      member.seq += events.length;
      member.unfolded.push(...events);
      this.prompt = prompt;
    } else if (event === 'ack') {
      this.accepted++;
      this.awaitedSeq = data.seq;
    } else {
      assert(event === 'refused' && data.code === 'stale', `A player was told ${JSON.stringify(data)}`);
      this.stale++;
      this.awaitedSeq = 0;
    }
    if (member.seq >= this.awaitedSeq && this.members.every(({ seq }) => seq === member.seq)) this.wake?.();
  }
}

function viewOf(member: Member): unknown {
  return (member.view = fold(game, member.view, member.unfolded.splice(0).filter(isGameEvent)));
}

function send<Event extends keyof ClientFrames>({ socket }: Member, event: Event, data: ClientFrames[Event]): void {
  socket.send(JSON.stringify({ event, data }));
}

async function post<Answer>(
  { origin, token }: { origin: string; token?: string },
  path: string,
  body: object,
): Promise<Answer> {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(`${origin}${API_ROOT}${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`POST ${path} was answered with ${await response.text()}`);
  return (await response.json()) as Answer;
}
