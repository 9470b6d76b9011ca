import { loadRules } from '@crumbtrail/catalog/lazy';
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
import type { Api } from './client';

/** All that is needed to fold a match's events. */
export interface LoadedMatch extends MatchInfo {
  readonly rules: Game;
  readonly cards: readonly Card[];
  /** What lets the room's screen watch it, if it is private. */
  readonly screenKey?: string;
}

/** A match as one viewer sees it, and the game's events that led to it. */
export interface Position {
  readonly state: unknown;
  readonly events: readonly Logged[];
  readonly attendance: Attendance;
  readonly matchEvents: readonly Logged<MatchEvent>[];
  readonly seq: number;
}

export async function loadMatch(api: Api, id: string): Promise<LoadedMatch> {
  const info = await api('GET /matches/:id', { params: { id } });
  const [rules, { cards }] = await Promise.all([
    loadRules(info),
    api('GET /card-sets/:hash', { params: { hash: info.cardSet } }),
  ]);
  return { ...info, rules, cards };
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
