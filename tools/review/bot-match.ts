import { chooseCommand } from '@crumbtrail/bots';
import { SeededRng, solveWith } from '@crumbtrail/bots/hard';
import {
  fold,
  isPass,
  isRefusal,
  itemAt,
  type Result,
  type Rng,
  rulesIdOf,
  type Seat,
  type Setup,
  type Tactics,
  type Tagged,
} from '@crumbtrail/engine';
import type { BotLevel, Logged } from '@crumbtrail/protocol';
import type { ReviewedMatch } from '@crumbtrail/review';

/** What a player is given when it is asked. */
export interface Turn {
  readonly tactics: Tactics;
  readonly setup: Setup;
  readonly seat: Seat;
  readonly view: unknown;
  readonly seen: readonly Tagged[];

  readonly rng: Rng;
}

export type Player = (turn: Turn) => Tagged;

export interface BotMatch extends ReviewedMatch {
  readonly result: Result;
}

export function bot(level: BotLevel): Player {
  return ({ tactics, setup, seat, view, seen, rng }) => {
    const { game } = tactics;
    const input = { ...rulesIdOf(game), setup, seat, seen };
    const searched = level === 'hard' ? solveWith(tactics, input, rng.fraction() * 2 ** 32, () => false) : null;
    return searched ?? chooseCommand(level, { game, view, seat, chance: rng });
  };
}

/** Plays a seeded match with sealed windows, as rated play has: whoever would pass stays silent. */
export function botMatch(
  tactics: Tactics,
  players: readonly Player[],
  seed: number,
  cards = tactics.game.houseCards,
): BotMatch {
  const { game } = tactics;
  const setup = { seats: players.length, cards };
  const [luck, rng] = [new SeededRng(seed), new SeededRng(-1 - seed)];
  const events: Logged[] = [];
  const commits: ReviewedMatch['commits'][number][] = [];
  let state = game.initial(setup, 'referee');
  const seats = players.map((play, seat) => ({ play, view: game.initial(setup, seat), seen: [] as Tagged[] }));

  const commit = (cause: ReviewedMatch['commits'][number], caused: readonly Tagged[]): void => {
    commits.push(cause);
    for (const event of caused) events.push({ ...event, seq: events.length + 1, at: 0 });
    state = fold(game, state, caused);
    seats.forEach((own, seat) => {
      const added = caused.map((event) => game.redact(event, seat));
      own.seen.push(...added);
      own.view = fold(game, own.view, added);
    });
  };
  const answer = (seat: Seat): boolean => {
    const { play, view, seen } = itemAt(seats, seat);
    const command = play({ tactics, setup, seat, view, seen, rng });
    if (isPass(command)) return false;
    const caused = game.decide(state, seat, command, luck);
    if (isRefusal(caused)) throw new Error(`Seed ${seed}: ${caused.rule} refuses ${JSON.stringify(command)}`);
    commit({ kind: 'command', seq: events.length + 1, seat, command }, caused);
    return true;
  };

  commit({ kind: 'start', seq: 1 }, game.start(state, luck));
  for (;;) {
    const status = game.status(state);
    if (status.kind === 'result')
      return { seats: players.map(() => ({ bot: null })), cards, events, commits, result: status };
    if (!rng.shuffle('waiting', status.waiting).some(answer))
      commit({ kind: 'expiry', seq: events.length + 1 }, game.expire(state, luck));
  }
}
