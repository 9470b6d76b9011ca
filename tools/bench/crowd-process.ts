// Spectators, in a process of their own so that reading their frames never delays the players'.
import assert from 'node:assert';
import { once } from 'node:events';
import { setPriority } from 'node:os';
import { API_ROOT, type Frame, type ServerFrames } from '@crumbtrail/protocol';
import { waitFor } from '@crumbtrail/testkit/services';
import { WebSocket } from 'ws';
import type { CrowdRequest } from './crowd';
import { makeMany } from './node';

const LOWEST_PRIORITY = 19;
/** One spectator in this many times their frames. The rest only count them. */
const SAMPLE = 50;
const COMMIT_FRAME = Buffer.from('{"event":"commit"');

interface Spectator {
  readonly socket: WebSocket;
  commits: number;
  isWatching: boolean;
}

let lagsMs: number[] = [];
let watched: string | null = null;

async function connectSpectator(origin: string, index: number): Promise<Spectator> {
  const spectator = { socket: new WebSocket(`${origin}${API_ROOT}/ws`), commits: 0, isWatching: false };
  spectator.socket.on('close', () => assert.fail('A spectator was cut off'));
  spectator.socket.on('message', (text: Buffer) => {
    const isCommit = COMMIT_FRAME.compare(text, 0, COMMIT_FRAME.length) === 0;
    if (isCommit) spectator.commits++;
    if (isCommit && index % SAMPLE > 0) return;
    const { event, data } = JSON.parse(text.toString()) as Frame<ServerFrames>;
    assert(event !== 'error', text.toString());
    if (event === 'events') spectator.isWatching = true;
    if (event === 'commit') lagsMs.push(Date.now() - data[2]);
  });
  await once(spectator.socket, 'open');
  return spectator;
}

/** Subscribes each spectator to the topics that the match's page watches for an anonymous visitor. */
async function watch(crowd: readonly Spectator[], match: string): Promise<void> {
  for (const spectator of crowd) {
    const send = (event: string, data: object): void => spectator.socket.send(JSON.stringify({ event, data }));
    Object.assign(spectator, { commits: 0, isWatching: false });
    for (const topic of ['-remarks', '-audience', '']) {
      if (watched) send(`unwatch${topic}`, { match: watched });
      send(`watch${topic}`, topic ? { match } : { match, after: 0, brief: true });
    }
  }
  watched = match;
  await waitFor('the crowd to sit down', () => crowd.every(({ isWatching }) => isWatching));
}

async function handle(crowd: readonly Spectator[], request: CrowdRequest): Promise<void> {
  if ('watch' in request) await watch(crowd, request.watch);
  else
    await waitFor('every spectator to have every commit', () => crowd.every(({ commits }) => commits === request.have));
  process.send?.(lagsMs);
  lagsMs = [];
}

const [origin = '', size] = process.argv.slice(2);
setPriority(LOWEST_PRIORITY);
process.on('disconnect', () => process.exit());
void makeMany(Number(size), (index) => connectSpectator(origin, index)).then((crowd) => {
  process.on('message', (request: CrowdRequest) => void handle(crowd, request));
  process.send?.([]);
});
