import { randomUUID } from 'node:crypto';
import type { Seat } from '@crumbtrail/engine';
import { API_ROOT, type ClientFrames, type Frame, type ServerFrames } from '@crumbtrail/protocol';
import { WebSocket } from 'ws';
import type { Rng } from './rng';
import type { ClientLog } from './history';
import type { Site } from './site';

const RETRY_MS = 150;
/** A socket that is silent for one such interval is pinged, and after a second it is given up. */
const SILENCE_MS = 1500;
/** A player lets one prompt in this many run out, so that clocks matter in every kind of match. */
const TIMEOUT_ODDS = 60;

interface ClientSetup {
  readonly match: string;
  readonly seat: Seat | null;
  readonly token: string | undefined;
  readonly thinkingMs: number;
}

/**
 * Watches one match, and plays its seat at random. It knows only the public contract, and unlike libs/client it does not
 * drop an event that it has already had, so that the checker sees what the server sent.
 */
export class Client {
  readonly clientLog: ClientLog;
  private socket: WebSocket | null = null;
  private node = '';
  private silences = 0;
  private isLive = false;
  private hasSeenEnd = false;
  private answeredPrompt = '';
  private lastAcknowledged: ClientFrames['command'] | null = null;
  private readonly unanswered = new Map<string, ClientFrames['command']>();

  constructor(
    private readonly site: Site,
    private readonly setup: ClientSetup,
    private readonly rng: Rng,
  ) {
    this.clientLog = { seat: setup.seat, received: [], acks: [], staleIds: [], sent: [] };
  }

  /** Resolves once it has seen the end and had an answer to every command. */
  async play(): Promise<void> {
    const watchdog = setInterval(() => this.onSilence(), SILENCE_MS);
    try {
      while (!this.hasSeenEnd || this.unanswered.size > 0) {
        if (!this.socket) this.connect();
        await this.site.pause(RETRY_MS);
      }
    } finally {
      clearInterval(watchdog);
      this.dropSocket();
    }
  }

  /** Drops the socket with no closing handshake, so that frames in flight are lost. */
  dropSocket(): void {
    this.socket
      ?.removeAllListeners()
      .on('error', () => undefined)
      .terminate();
    this.socket = null;
  }

  private connect(): void {
    const node = this.site.anyNode(this.rng);
    if (!node) return;
    const { match, token } = this.setup;
    const headers = token === undefined ? {} : { authorization: `Bearer ${token}` };
    this.socket = new WebSocket(`ws://127.0.0.1:${node.server.port}${API_ROOT}/ws`, { headers });
    this.node = node.id;
    this.silences = 0;
    this.isLive = false;
    this.socket
      .on('error', () => undefined)
      .on('close', () => this.dropSocket())
      .on('message', (text: Buffer) => this.receive(JSON.parse(text.toString()) as Frame<ServerFrames>))
      .on('open', () => {
        this.send('watch', { match, after: this.clientLog.received.at(-1)?.event.seq ?? 0, legal: true });
        // As if its acknowledgement had been lost: whichever node this is must give the same one.
        if (this.lastAcknowledged) this.unanswered.set(this.lastAcknowledged.id, this.lastAcknowledged);
        for (const command of this.unanswered.values()) this.sendCommand(command);
      });
  }

  private onSilence(): void {
    if (++this.silences > 2) this.dropSocket();
    else if (this.silences === 2) this.send('ping', {});
  }

  private receive({ event, data }: Frame<ServerFrames>): void {
    this.silences = 0;
    if (event === 'events') {
      this.onEvents(data);
    } else if (event === 'ack') {
      this.clientLog.acks.push({ id: data.id, seq: data.seq });
      this.lastAcknowledged = this.unanswered.get(data.id) ?? this.lastAcknowledged;
      this.unanswered.delete(data.id);
    } else if (event === 'refused' && (data.code === 'stale' || data.code === 'illegal')) {
      if (data.code === 'stale') this.clientLog.staleIds.push(data.id);
      this.unanswered.delete(data.id);
    } else if (event === 'refused' || event === 'error') {
      if (data.code !== 'unavailable') this.site.unexpected.push(`A client was told ${JSON.stringify(data)}`);
      this.dropSocket();
    }
  }

  private onEvents({ events, prompt, legal = [] }: ServerFrames['events']): void {
    const seenAt = Date.now();
    for (const event of events)
      this.clientLog.received.push({ event, seenAt, liveFrom: this.isLive ? this.node : null });
    this.isLive = true;
    this.hasSeenEnd = prompt === null;

    // A renewed prompt has a new deadline, and so gets a new answer.
    const asked = JSON.stringify(prompt);
    if (!prompt || legal.length === 0 || asked === this.answeredPrompt) return;
    this.answeredPrompt = asked;
    if (this.rng.oneIn(TIMEOUT_ODDS)) return;
    const command = { match: this.setup.match, id: randomUUID(), prompt: prompt.id, command: this.rng.pick(legal) };
    this.unanswered.set(command.id, command);
    setTimeout(() => this.sendCommand(command), this.rng.between(0, 2 * this.setup.thinkingMs));
  }

  private sendCommand(command: ClientFrames['command']): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.clientLog.sent.push({ prompt: command.prompt, node: this.node, at: Date.now() });
    this.send('command', command);
  }

  private send<Event extends keyof ClientFrames>(event: Event, data: ClientFrames[Event]): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify({ event, data }));
  }
}
