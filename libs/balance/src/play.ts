import { chooseCommand } from '@crumbtrail/bots';
import { solve } from '@crumbtrail/bots/hard';
import {
  type Card,
  type CardId,
  type Chance,
  fold,
  type Game,
  isRefusal,
  itemAt,
  range,
  rulesIdOf,
  type Seat,
  seededChance,
  seededWords,
  type Tagged,
} from '@crumbtrail/engine';
import type { BotLevel } from '@crumbtrail/protocol';

/** What to simulate, as plain data, so that it can cross to another thread. */
export interface Plan {
  /** The game's id. */
  readonly game: string;
  readonly cards: readonly Card[];
  /** One for each seat. They all move one seat on from each match to the next. */
  readonly bots: readonly BotLevel[];
  readonly seed: number;
}

export interface Step {
  readonly seat: Seat;
  readonly command: Tagged;
}

export interface Played {
  /** The full state when the first prompt opens. */
  readonly opening: unknown;
  /** The full state at the end. */
  readonly closing: unknown;
  /** The cards that the set-up shuffled. */
  readonly shuffled: ReadonlySet<CardId>;
  readonly steps: readonly Step[];
  readonly events: readonly Tagged[];
  readonly winners: readonly Seat[];
}

const MAX_COMMANDS = 100_000;
/** A match has one stream of luck for the deal, one for its sampling, and one for each bot. */
const STREAMS_A_MATCH = 16;
const SEARCH_SEEDS = range(256);

/** Which of the plan's bots sits in that seat in that match. */
export function botIn(seat: Seat, match: number, seats: number): number {
  return (seat + match) % seats;
}

export function luckOf({ seed }: Plan, match: number, stream: Seat | 'deal' | 'sampling'): Chance {
  const offset = stream === 'deal' ? 0 : stream === 'sampling' ? 1 : 2 + stream;
  const start = seededWords(seed ^ seededWords(Math.floor(seed / 2 ** 32))())();
  return seededChance(start + match * STREAMS_A_MATCH + offset);
}

/**
 * Bots play one match, each from its own view. The result depends on the plan and the match's number alone.
 * With `withheld`, the command of that step is never sent: the others answer, and then its seat runs out of time.
 */
export function play(game: Game, plan: Plan, match: number, withheld?: number): Played {
  const setup = { seats: plan.bots.length, cards: plan.cards };
  const luck = luckOf(plan, match, 'deal');
  const bots = range(setup.seats).map((seat) => ({
    level: itemAt(plan.bots, botIn(seat, match, setup.seats)),
    chance: luckOf(plan, match, seat),
    view: game.initial(setup, seat),
    seen: [] as Tagged[],
  }));
  const events: Tagged[] = [];
  const steps: Step[] = [];
  let state = game.initial(setup, 'referee');
  const apply = (added: readonly Tagged[]): void => {
    events.push(...added);
    state = fold(game, state, added);
    for (const [seat, bot] of bots.entries())
      for (const event of added) {
        const redacted = game.redact(event, seat);
        bot.view = game.evolve(bot.view, redacted);
        bot.seen.push(redacted);
      }
  };

  const shuffled = new Set<CardId>();
  apply(game.start(state, notingShuffles(luck, shuffled)));
  const opening = state;
  let silent: { seat: Seat; prompt: number } | undefined;

  while (steps.length < MAX_COMMANDS) {
    const status = game.status(state);
    if (status.kind === 'result') return { opening, closing: state, shuffled, steps, events, winners: status.winners };
    const seat = status.waiting.find((waiting) => waiting !== silent?.seat || status.number !== silent.prompt);
    if (seat === undefined) {
      apply(game.expire(state, luck));
      continue;
    }
    const { level, view, seen, chance } = itemAt(bots, seat);
    const searched =
      level === 'hard' ? solve({ ...rulesIdOf(game), setup, seat, seen }, chance.pick(SEARCH_SEEDS)) : null;
    const command = searched ?? chooseCommand(level, { game, view, seat, chance });
    if (steps.push({ seat, command }) - 1 === withheld) {
      silent = { seat, prompt: status.number };
      continue;
    }
    const added = game.decide(state, seat, command, luck);
    if (isRefusal(added)) throw new Error(`In match ${match}, ${added.rule} refuses ${JSON.stringify(command)}`);
    apply(added);
  }
  throw new Error(`Match ${match} is not over after ${MAX_COMMANDS} commands`);
}

function notingShuffles(luck: Chance, shuffled: Set<CardId>): Chance {
  return {
    ...luck,
    shuffle(pile, items) {
      for (const item of items) if (typeof item === 'string') shuffled.add(item);
      return luck.shuffle(pile, items);
    },
  };
}
