import { setTimeout as pause } from 'node:timers/promises';
import { best, fold, isPass, isRefusal, itemAt, seededChance, type Tagged } from '@crumbtrail/engine';
import type { DemoSeat } from './demo-client';

/** Something to dispute, played out for real. The server records the evidence as it always does. */
export interface Incident {
  /** How many seats must be able to react in one window. */
  readonly reactors: number;
  readonly complaint: string;
  readonly talk: string;
  /** Acts in the open window. The first seat is the one that will file the dispute. */
  act(players: readonly DemoSeat[], signal: AbortSignal): Promise<void>;
}

const REACTION_MS = 1300;
const RACE_MARGIN_MS = 80;

export const INCIDENTS: readonly Incident[] = [
  {
    reactors: 2,
    complaint: 'I threw my veto first and it was ignored.',
    talk: 'Hey! I was first!',
    async act(players, signal) {
      const [loser, winner] = [itemAt(players, 0), itemAt(players, 1)];
      const [window, command] = [loser.now.prompt?.id, itemAt(loser.options, 0)];
      await pause(REACTION_MS, null, { signal });
      winner.send(itemAt(winner.options, 0));
      await pause(RACE_MARGIN_MS, null, { signal });
      loser.send(command, window);
    },
  },
  {
    reactors: 1,
    complaint: 'There was still time on my clock when I tapped.',
    talk: 'That was in time, surely?',
    async act(players, signal) {
      const late = itemAt(players, 0);
      const [window, command] = [late.now.prompt?.id, itemAt(late.options, 0)];
      await late.until(({ prompt }) => prompt?.id !== window);
      await pause(RACE_MARGIN_MS * 2, null, { signal });
      late.send(command, window);
    },
  },
  {
    reactors: 1,
    complaint: 'I had a card for that, and the game never let me throw it.',
    talk: 'My screen froze just then.',
    async act(players, signal) {
      const absent = itemAt(players, 0);
      const window = absent.now.prompt?.id;
      await pause(REACTION_MS / 2, null, { signal });
      await absent.dropOutFor(REACTION_MS * 2);
      await absent.until(({ prompt }) => prompt?.id !== window);
    },
  },
];

/**
 * Plays on, as quickly as the rules allow, until a window opens in which enough seats can react. Returns those seats, or
 * null if the match ends first. The demo's accounts pool what they see of their own hands.
 */
export async function playUpToWindow(players: readonly DemoSeat[], reactors: number): Promise<DemoSeat[] | null> {
  for (;;) {
    const seq = Math.max(1, ...players.map(({ now }) => now.seq));
    await Promise.all(players.map((player) => player.until((now) => now.seq >= seq)));
    const { match, now } = itemAt(players, 0);
    const status = match.rules.status(now.state);
    if (!now.prompt || status.kind === 'result') return null;
    const able = players.filter(({ options }) => options.length > 0);
    const rivals = status.kind === 'window' ? rivalsAmong(able) : [];
    if (rivals.length >= reactors) return rivals;

    const mover = status.kind === 'move' ? able[0] : undefined;
    if (mover) {
      const tries = mover.options.map((command) => ({ command, answerers: answerersTo(command, mover, players) }));
      const chosen =
        tries.find(({ answerers }) => (answerers ?? 0) >= reactors) ??
        tries.find(({ answerers }) => answerers === null);
      mover.send((chosen ?? itemAt(tries, 0)).command);
    }
    await itemAt(players, 0).until((later) => later.seq > now.seq);
  }
}

/** How many of the others could react to a move, or null if it opens no window. */
function answerersTo(command: Tagged, mover: DemoSeat, players: readonly DemoSeat[]): number | null {
  const { rules, seat } = mover.match;
  const guess = rules.determinize(mover.now.state, seededChance(0));
  const events = rules.decide(guess, seat ?? 0, command, seededChance(0));
  if (isRefusal(events) || rules.status(fold(rules, guess, events)).kind !== 'window') return null;
  const answers = players.map(({ match, now }) => {
    const viewer = match.seat ?? 0;
    const seen = fold(
      rules,
      now.state,
      events.map((event) => rules.redact(event, viewer)),
    );
    return { options: rules.legal(seen, viewer).filter((answer) => !isPass(answer)) };
  });
  return rivalsAmong(answers).length;
}

/** The most seats whose first choice is the same kind of reaction, so that a race is between two vetoes. */
function rivalsAmong<Seat extends { options: readonly Tagged[] }>(seats: readonly Seat[]): Seat[] {
  const groups = seats.map(({ options: [own] }) =>
    seats.filter(({ options: [other] }) => own && other?.type === own.type),
  );
  return groups.length > 0 ? best(groups, (group) => group.length) : [];
}
