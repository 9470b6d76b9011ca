// tools/head-start.mjs puts this first in a table's exported page. It makes the table's chain of requests while the
// page's scripts are on their way. The page takes the answers over, and deals with any failure as its own.
import type { EarlyFrame } from '@crumbtrail/client';
import { API_ROOT, type Frame, type ServerFrames, type Table } from '@crumbtrail/protocol';
import type { HeadStart } from '../../shared/api/head-start';
import { socketAddress } from '../../shared/session/socket-address';

interface GameFiles {
  /** Its table's scripts and styles. */
  readonly code: readonly string[];
  readonly sprite: string;
}

/** Filled in by the build. */
declare const FILES: {
  readonly games: Readonly<Record<string, GameFiles | undefined>>;
  /** Those of every table. */
  readonly sprites: readonly string[];
  /** By language tag, for all but English. */
  readonly languages: Readonly<Record<string, { readonly locale: string; readonly letters?: string } | undefined>>;
};

/** This many scripts take about a round trip to finish, so what is asked for then follows them without a gap. */
const LAST_FILES = 2;

const settled = new Set<EventTarget | null>();
const headStart: HeadStart = { pathname: location.pathname, answers: new Map() };
const parsed = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
const ignore = (): undefined => undefined;

function ask(path: string): Promise<Response | undefined> {
  const answer = fetch(API_ROOT + path);
  headStart.answers.set(API_ROOT + path, answer);
  return answer.catch(ignore);
}

function preload(href: string, attributes: Partial<HTMLLinkElement>): HTMLLinkElement {
  return document.head.appendChild(
    Object.assign(document.createElement('link'), { rel: 'preload', href, ...attributes }),
  );
}

function untilNearlyLoaded(files: readonly Element[]): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (files.filter((file) => !settled.has(file)).length <= LAST_FILES) resolve();
    };
    check();
    onSettled(check);
  });
}

function onSettled(listener: (event: Event) => void): void {
  for (const event of ['load', 'error']) document.addEventListener(event, listener, true);
}

async function openSocket(): Promise<WebSocket | undefined> {
  const me = await ask('/me');
  // Not if the page's own scripts are already here, since they open one.
  const isAwaited = headStart.answers.has(`${API_ROOT}/me`);
  if (isAwaited && (me?.ok || me?.status === 401)) headStart.socket = new WebSocket(socketAddress());
  return headStart.socket;
}

/** Keeps the match's frames for the page's follower, which saves it a round trip. */
function watchMatch(socket: WebSocket, match: string): void {
  if (socket.readyState === WebSocket.CONNECTING) socket.addEventListener('open', () => watchMatch(socket, match));
  if (socket.readyState !== WebSocket.OPEN || headStart.isFollowing) return;
  const send = (event: string, data: object): void => socket.send(JSON.stringify({ event, data }));
  const frames: EarlyFrame[] = [];
  const keep = ({ data, timeStamp }: MessageEvent<string>): void => {
    const frame = JSON.parse(data) as Frame<ServerFrames>;
    if (location.pathname !== headStart.pathname) take(null);
    else if (['events', 'commit', 'error'].includes(frame.event)) frames.push({ frame, arrivedAt: timeStamp });
  };
  const take = (wanted: string | null): EarlyFrame[] | undefined => {
    socket.removeEventListener('message', keep);
    delete headStart.takeFrames;
    // The next socket may be another user's, who sees other cards.
    if (socket.readyState !== WebSocket.OPEN) return undefined;
    if (wanted === match) return frames;
    send('unwatch', { match });
    return undefined;
  };
  socket.addEventListener('message', keep);
  headStart.takeFrames = take;
  send('watch', { match, after: 0, brief: true });
}

function fetchSprite(address: string): void {
  fetch(address)
    .then((file) => file.blob())
    .catch(ignore);
}

function fetchFonts(letters = ''): void {
  // Only some browsers give a family in quotes.
  for (const family of new Set([...document.fonts].map((face) => face.family.replaceAll('"', ''))))
    document.fonts.load(`1em "${family}"`, `a${letters}`).catch(ignore);
}

async function fetchTable(socket: Promise<WebSocket | undefined>): Promise<void> {
  const answer = await ask(`/tables/${location.pathname.split('/')[2] ?? ''}`);
  const table = answer?.ok ? ((await answer.clone().json()) as Table) : undefined;
  if (table?.matchId) {
    void ask(`/matches/${table.matchId}`);
    void ask(`/card-sets/${table.cardSet}`);
  }
  const game = table && FILES.games[table.game];
  const code = game?.code.map((file) => preload(file, { as: file.endsWith('.js') ? 'script' : 'style' })) ?? [];

  // The language's own script has run by then.
  await parsed;
  const language = FILES.languages[document.documentElement.lang];
  if (game && language)
    preload(`/translations/${table.game}/${language.locale}.json`, { as: 'fetch', crossOrigin: '' });
  // The first use of `Intl` loads its data, and the processor has nothing else to do yet.
  new Intl.NumberFormat().format(0);

  // Pictures and fonts would slow the scripts down. Asked for later, they come while the scripts run.
  await untilNearlyLoaded([...document.querySelectorAll('script[async]'), ...code]);
  // No sooner, since a player who watches counts as present.
  void socket.then((opened) => opened && table?.matchId && watchMatch(opened, table.matchId));
  if (game) fetchSprite(game.sprite);
  FILES.sprites.forEach(fetchSprite);
  fetchFonts(language?.letters);
}

window.headStart = headStart;
// React would take it for the layout's script.
document.currentScript?.remove();
onSettled(({ target }) => settled.add(target));
const socket = openSocket();
void ask('/site');
fetchTable(socket).catch(ignore);
