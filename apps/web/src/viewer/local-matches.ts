import { type LoadedMatch, LocalMatch } from '@crumbtrail/client';
import { type Chance, type Game, range, type Seat } from '@crumbtrail/engine';
import type { BotLevel, Clock, Player } from '@crumbtrail/protocol';
import type { Reel } from './reel';

const BOT = { id: null, name: null, account: false, bot: 'normal' } as const satisfies Player;
const BOT_PAUSE_MS = 900;

function untimed({ briskBotMs = BOT_PAUSE_MS }: Game): Clock {
  return { moveMs: null, windowMs: null, sealed: false, botMs: briskBotMs };
}

/** The same match with a person in one seat, bots in the rest, and nothing at stake. */
export function againstBots(match: LoadedMatch, seat: Seat, level: BotLevel = 'normal'): LoadedMatch {
  const person: Player = { id: '', name: '', account: false, bot: null };
  const players = match.players.map((_, index) => (index === seat ? person : { ...BOT, bot: level }));
  return { ...match, seat, players, ranked: false, clock: untimed(match.rules) };
}

/** A match of the house cards that no server knows. */
export function amongBots(rules: Game, seats: number): LoadedMatch {
  return {
    id: '',
    tableId: '',
    game: rules.id,
    rules,
    cards: rules.houseCards,
    cardSet: '',
    clock: untimed(rules),
    ranked: false,
    players: range(seats).map(() => BOT),
    seat: null,
  };
}

/** A whole match that bots play on the spot. */
export function botMatch(rules: Game, seats: number, chance: Chance): Reel {
  const match = amongBots(rules, seats);
  const local = new LocalMatch(match, [], chance);
  local.playOut();
  return { match, events: local.log, remarks: [], isLocal: true };
}
