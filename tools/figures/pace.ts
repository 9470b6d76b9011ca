import { chooseCommand } from '@crumbtrail/bots';
import { chanceFrom, type Game, isPass, range, seededWords } from '@crumbtrail/engine';
import { type Commit, MatchLog, RANKED_CLOCK } from '@crumbtrail/match';

/** The least and the most that a person takes to answer, in milliseconds. Times between are equally likely. */
export type Thinking = Readonly<Record<'move' | 'window', readonly [number, number]>>;

export interface Pace {
  readonly lengthMs: number;
  readonly emptyWindowsMs: number;
}

const SEATS = range(4);
const NODE = 'figures';

/** Times one ranked match on a clock of its own. `normal` bots decide, and take as long over it as people would. */
export function timeMatch(game: Game, seed: number, thinking: Thinking): Pace {
  const word = seededWords(seed);
  const chance = chanceFrom(word);
  const log = dealt(game, seed);
  let emptyWindowsMs = 0;

  for (let openPrompt = log.openPrompt; openPrompt; openPrompt = log.openPrompt) {
    const { id, kind, waiting, askedBy, closesAt } = openPrompt;
    const [least, most] = thinking[kind];
    const answers = waiting
      .map((seat) => ({ seat, at: askedBy.at + least + (word() % (most - least + 1)) }))
      .sort((a, b) => a.at - b.at);
    for (const { seat, at } of answers) {
      if (log.openPrompt?.id !== id) break;
      const command = chooseCommand('normal', { game, view: log.stateSeenBy(seat), seat, chance });
      if (isPass(command)) continue;
      const draft = log.draftCommand(
        { seat, id, by: 'person', prompt: id, command, arrivedAt: at },
        { node: NODE, at },
      );
      log.add(accepted(draft));
    }
    if (log.openPrompt?.id !== id) continue;
    if (kind !== 'window' || closesAt === null) throw new Error(`Prompt ${id} of seed ${seed} was left open`);
    emptyWindowsMs += closesAt - askedBy.at;
    log.add(log.draftExpiry({ node: NODE, at: closesAt }));
  }
  return { lengthMs: log.head?.at ?? 0, emptyWindowsMs };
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
