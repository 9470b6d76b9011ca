import { LocalMatch } from '@crumbtrail/client';
import { type Chance, type Game, itemAt, range, type Seat } from '@crumbtrail/engine';
import type { BotLevel, Clock, Player } from '@crumbtrail/protocol';
import type { GameUi } from '@crumbtrail/ui';
import type { MatchWithUi } from '../../shared/games/match-with-ui';
import type { ReplayData } from './replay-data';

const BOT = { id: null, name: null, account: false, bot: 'normal' } as const satisfies Player;
const BOT_PAUSE_MS = 900;

function untimed({ briskBotMs = BOT_PAUSE_MS }: Game): Clock {
  return { moveMs: null, windowMs: null, sealed: false, botMs: briskBotMs };
}

/** The same match with a person in one seat, bots in the rest, and nothing at stake. */
export function againstBots(match: MatchWithUi, seat: Seat, level: BotLevel = 'normal'): MatchWithUi {
  const person: Player = { id: '', name: '', account: false, avatar: null, bot: null };
  const players = match.players.map((_, index) => (index === seat ? person : { ...BOT, bot: level }));
  return { ...match, seat, players, ranked: false, tournamentId: undefined, clock: untimed(match.rules) };
}

/** A local match between bots, with the newest rules and the house cards. */
export function amongBots(ui: GameUi, seats: number): MatchWithUi {
  const rules = itemAt(ui.versions, ui.versions.length - 1);
  return {
    id: '',
    tableId: '',
    game: rules.id,
    rulesVersion: rules.rulesVersion,
    rules,
    ui,
    cards: rules.houseCards,
    cardSet: '',
    clock: untimed(rules),
    ranked: false,
    visibility: 'private',
    players: range(seats).map(() => BOT),
    seat: null,
  };
}

/** Has bots play a whole match in the browser. */
export function botMatch(ui: GameUi, seats: number, chance: Chance): ReplayData {
  const match = amongBots(ui, seats);
  const local = new LocalMatch(match, [], chance);
  local.playOut();
  return { match, events: local.log, remarks: [], isLocal: true };
}
