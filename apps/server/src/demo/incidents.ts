import { setTimeout as pause } from 'node:timers/promises';
import { best, fold, isPass, isRefusal, itemAt, seededChance, type Tagged } from '@crumbtrail/engine';
import type { Part } from './actor';

/** Something to dispute, made to happen for real: nothing here writes evidence, which the server gathers as it always does. */
export interface Incident {
  /** How many seats must be able to react in one window. */
  readonly reactors: number;
  readonly complaint: string;
  readonly talk: string;
  /** Acts in the open window. The first part is the one that will complain. */
  act(parts: readonly Part[], signal: AbortSignal): Promise<void>;
}

const REACTION_MS = 1300;
const RACE_MARGIN_MS = 80;

export const INCIDENTS: readonly Incident[] = [
  {
    reactors: 2,
    complaint: 'I threw my veto first and it was ignored.',
    talk: 'Hey! I was first!',
    async act(parts, signal) {
      const [loser, winner] = [itemAt(parts, 0), itemAt(parts, 1)];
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
    async act(parts, signal) {
      const late = itemAt(parts, 0);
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
    async act(parts, signal) {
      const absent = itemAt(parts, 0);
      const window = absent.now.prompt?.id;
      await pause(REACTION_MS / 2, null, { signal });
      await absent.dropOutFor(REACTION_MS * 2);
      await absent.until(({ prompt }) => prompt?.id !== window);
    },
  },
];

/**
 * Plays on, as quickly as the rules allow, until a window opens in which enough seats can react. Returns those seats, or
 * null if the match ends first. The actors pool what they see of their own hands, as friends staging a scene would.
 */
export async function playUpToWindow(parts: readonly Part[], reactors: number): Promise<Part[] | null> {
  for (;;) {
    const seq = Math.max(1, ...parts.map(({ now }) => now.seq));
    await Promise.all(parts.map((part) => part.until((now) => now.seq >= seq)));
    const { match, now } = itemAt(parts, 0);
    const status = match.rules.status(now.state);
    if (!now.prompt || status.kind === 'result') return null;
    const able = parts.filter(({ options }) => options.length > 0);
    const rivals = status.kind === 'window' ? rivalsAmong(able) : [];
    if (rivals.length >= reactors) return rivals;

    const mover = status.kind === 'move' ? able[0] : undefined;
    if (mover) {
      const tries = mover.options.map((command) => ({ command, answerers: answerersTo(command, mover, parts) }));
      const chosen =
        tries.find(({ answerers }) => (answerers ?? 0) >= reactors) ??
        tries.find(({ answerers }) => answerers === null);
      mover.send((chosen ?? itemAt(tries, 0)).command);
    }
    await itemAt(parts, 0).until((later) => later.seq > now.seq);
  }
}

/** How many of the others could react to a move, or null if it opens no window. */
function answerersTo(command: Tagged, mover: Part, parts: readonly Part[]): number | null {
  const { rules, seat } = mover.match;
  const guess = rules.determinize(mover.now.state, seededChance(0));
  const events = rules.decide(guess, seat ?? 0, command, seededChance(0));
  if (isRefusal(events) || rules.status(fold(rules, guess, events)).kind !== 'window') return null;
  const answers = parts.map(({ match, now }) => {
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
