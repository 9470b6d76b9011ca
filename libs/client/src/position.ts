import { findGame } from '@crumbtrail/catalog';
import { type Card, fold, type Game } from '@crumbtrail/engine';
import {
  type Attendance,
  attendanceAfter,
  fullAttendance,
  isGameEvent,
  isMatchEvent,
  type Logged,
  type MatchEvent,
  type MatchInfo,
} from '@crumbtrail/protocol';
import type { Api } from './api';

/** All that is needed to fold a match's events. */
export interface LoadedMatch extends MatchInfo {
  readonly rules: Game;
  readonly cards: readonly Card[];
}

/** One viewer's picture of a match, and the game's events that led to it. */
export interface Position {
  readonly state: unknown;
  readonly events: readonly Logged[];
  readonly attendance: Attendance;
  readonly matchEvents: readonly Logged<MatchEvent>[];
  readonly seq: number;
}

export async function loadMatch(api: Api, id: string): Promise<LoadedMatch> {
  const info = await api.match(id);
  const rules = findGame(info.game);
  if (!rules) throw new Error(`This client does not know the game ${info.game}`);
  return { ...info, rules, cards: (await api.cardSet(info.cardSet)).cards };
}

export function blankPosition({ rules, cards, players, seat }: LoadedMatch): Position {
  return {
    state: rules.initial({ seats: players.length, cards }, seat ?? 'spectator'),
    events: [],
    attendance: fullAttendance(players.length),
    matchEvents: [],
    seq: 0,
  };
}

export function advance(rules: Game, position: Position, events: readonly Logged[]): Position {
  const news = events.filter((event) => event.seq > position.seq);
  const played = news.filter(isGameEvent);
  return {
    state: fold(rules, position.state, played),
    events: played.length > 0 ? [...position.events, ...played] : position.events,
    attendance: attendanceAfter(position.attendance, news),
    matchEvents: [...position.matchEvents, ...news.filter((event): event is Logged<MatchEvent> => isMatchEvent(event))],
    seq: news.at(-1)?.seq ?? position.seq,
  };
}
