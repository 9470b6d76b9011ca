import { chooseCommand, type SearchInput } from '@crumbtrail/bots';
import {
  type Chance,
  fold,
  isRefusal,
  itemAt,
  type Refusal,
  rulesIdOf,
  type Seat,
  type Tagged,
  type Viewer,
} from '@crumbtrail/engine';
import { type BotLevel, isGameEvent, type Logged } from '@crumbtrail/protocol';
import { advance, blankPosition, type LoadedMatch, type Position } from './position';

/** A match that runs in the browser, with no server, clock or store. */
export class LocalMatch {
  readonly log: Logged[] = [];
  private state: unknown;
  private views: readonly Position[];

  /**
   * Continues from the unredacted events in `past`, with the face-down piles reshuffled. With none, it deals a new
   * match.
   */
  constructor(
    private readonly match: LoadedMatch,
    past: readonly Logged[],
    private readonly chance: Chance,
  ) {
    const { rules, cards, players } = match;
    this.state = rules.initial({ seats: players.length, cards }, 'referee');
    this.views = players.map((_, seat) => blankPosition({ ...match, seat }));
    if (past.length === 0) {
      this.append(rules.start(this.state, chance));
    } else {
      this.fold(past.filter(isGameEvent));
      this.state = rules.reshuffle(this.state, chance);
    }
  }

  /** The seats that are being asked. Empty once the match is over. */
  get waiting(): readonly Seat[] {
    const status = this.match.rules.status(this.state);
    return status.kind === 'result' ? [] : status.waiting;
  }

  viewOf(seat: Seat): Position {
    return itemAt(this.views, seat);
  }

  play(seat: Seat, command: Tagged): Refusal | null {
    const outcome = this.match.rules.decide(this.state, seat, command, this.chance);
    if (isRefusal(outcome)) return outcome;
    this.append(outcome);
    return null;
  }

  /** The input for a hard bot's search: only what this seat may know. */
  searchInputOf(seat: Seat): SearchInput {
    const { rules, players, cards } = this.match;
    return { ...rulesIdOf(rules), setup: { seats: players.length, cards }, seat, seen: this.viewOf(seat).events };
  }

  /** A bot answers at once for a seat that is being asked, from that seat's view. */
  playBot(seat: Seat, level: BotLevel = 'normal'): void {
    const { match, chance } = this;
    const command = chooseCommand(level, { game: match.rules, view: this.viewOf(seat).state, seat, chance });
    const refusal = this.play(seat, command);
    if (refusal) throw new Error(`A bot broke rule ${refusal.rule}`);
  }

  /** Bots play every seat until the match is over. */
  playOut(): void {
    while (this.waiting.length > 0) this.playBot(itemAt(this.waiting, 0));
  }

  private append(events: readonly Tagged[]): void {
    const { seq = 0, at = 0 } = this.log.at(-1) ?? {};
    this.fold(events.map((event, index) => ({ ...event, seq: seq + 1 + index, at })));
  }

  private fold(events: readonly Logged[]): void {
    const { rules } = this.match;
    const seenBy = (viewer: Viewer): Logged[] =>
      events.map((event) => ({ ...rules.redact(event, viewer), seq: event.seq, at: event.at }));
    this.log.push(...events);
    this.state = fold(rules, this.state, events);
    this.views = this.views.map((view, seat) => advance(rules, view, seenBy(seat)));
  }
}
