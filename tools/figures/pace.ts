import { chooseCommand } from '@crumbtrail/bots';
import { chanceFrom, type Game, isPass, range, type Seat, seededWords } from '@crumbtrail/engine';
import { type Commit, MatchLog, RANKED_CLOCK } from '@crumbtrail/match';

/** The least and the most that a person takes to answer, in milliseconds. Times between are equally likely. */
export type Thinking = Readonly<Record<'move' | 'window', readonly [number, number]>>;

export interface Pace {
  readonly lengthMs: number;
  readonly emptyWindowsMs: number;
  /** How many windows opened, and how many of them were quick. */
  readonly windows: number;
  readonly quickWindows: number;
}

const SEATS = range(4);
const NODE = 'figures';
/** A move that was thought out ahead still takes this long, to look at the table and tap. */
const PREPARED_MOVE_MS = 1000;

/**
 * Times one ranked match on a clock of its own. `normal` bots decide, and take as long over it as people would. With
 * `overlaps`, a player thinks during the windows of the turn before their own.
 */
export function timeMatch(game: Game, seed: number, thinking: Thinking, overlaps = false): Pace {
  const word = seededWords(seed);
  const chance = chanceFrom(word);
  const log = dealt(game, seed);
  const pace = { emptyWindowsMs: 0, windows: 0, quickWindows: 0 };
  let lastMove = { seat: -1, at: 0 };

  for (let openPrompt = log.openPrompt; openPrompt; openPrompt = log.openPrompt) {
    const { id, kind, waiting, askedBy, closesAt, timeMs } = openPrompt;
    const [least, most] = thinking[kind];
    const delayOf = (seat: Seat): number => {
      const ms = least + (word() % (most - least + 1));
      const headStartMs = overlaps && kind === 'move' && seat !== lastMove.seat ? askedBy.at - lastMove.at : 0;
      return Math.min(ms, Math.max(ms - headStartMs, PREPARED_MOVE_MS));
    };
    const answers = waiting.map((seat) => ({ seat, at: askedBy.at + delayOf(seat) })).sort((a, b) => a.at - b.at);
    if (kind === 'window') pace.windows++;
    if (kind === 'window' && timeMs === RANKED_CLOCK.quickMs) pace.quickWindows++;
    for (const { seat, at } of answers) {
      if (log.openPrompt?.id !== id) break;
      const command = chooseCommand('normal', { game, view: log.stateSeenBy(seat), seat, chance });
      if (isPass(command)) continue;
      const draft = log.draftCommand(
        { seat, id, by: 'person', prompt: id, command, arrivedAt: at },
        { node: NODE, at },
      );
      log.add(accepted(draft));
      if (kind === 'move') lastMove = { seat, at };
    }
    if (log.openPrompt?.id !== id) continue;
    if (kind !== 'window' || closesAt === null) throw new Error(`Prompt ${id} of seed ${seed} was left open`);
    pace.emptyWindowsMs += closesAt - askedBy.at;
    log.add(log.draftExpiry({ node: NODE, at: closesAt }));
  }
  return { lengthMs: log.head?.at ?? 0, ...pace };
}

function dealt(game: Game, seed: number): MatchLog {
  const log = new MatchLog(
    {
      ...{ id: '', tableId: '', cardSet: '', game: game.id, rulesVersion: game.rulesVersion, cards: game.houseCards },
      luck: { seed: seed.toString(16).padStart(64, '0'), nonces: SEATS.map(() => null) },
      clock: RANKED_CLOCK,
      ranked: true,
      visibility: 'public',
      seats: SEATS.map((seat) => ({ userId: String(seat), bot: null })),
    },
    game,
  );
  log.add(log.draftStart({ node: NODE, at: 0 }));
  return log;
}

function accepted(draft: ReturnType<MatchLog['draftCommand']>): Commit {
  if ('rule' in draft) throw new Error(`A bot's command was refused under ${draft.rule}`);
  return draft;
}
