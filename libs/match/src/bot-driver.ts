import { chooseCommand, type SearchInput } from '@crumbtrail/bots';
import { type Seat, seededChance, type Tagged } from '@crumbtrail/engine';
import { type BotLevel, isGameEvent } from '@crumbtrail/protocol';
import type { Alarms } from './alarms';
import type { Commit } from './commit';
import type { MatchLog } from './log';
import type { ActivePrompt, Stamp } from './prompt-clock';
import { SEALED } from './refusals';
import { botPause, minSearchPause } from './timing';

/** Runs the hard bot's search outside the match's queue. */
export interface BotSearch {
  /** Resolves with null if there is no answer within the time, for any reason. It never rejects. */
  choose(input: SearchInput, withinMs: number): Promise<Tagged | null>;
}

/** What the bots need from the match that they play in. */
export interface BotDriverDeps {
  readonly log: MatchLog;
  readonly alarms: Pick<Alarms, 'has' | 'release'>;
  /** After the delay, retries `act` in the queue until it returns true, for as long as the same prompt stays open. */
  setAlarm(name: string, delayMs: number, openPrompt: ActivePrompt, act: (rungAt: number) => Promise<boolean>): void;
  stamp(): Stamp;
  /** False if another node got there first. */
  commit(commit: Commit): Promise<boolean>;
}

/** Holds a search's answer, once it has arrived. */
interface SearchResult {
  command: Tagged | null;
}

/** Plays the seats of one match that bots hold. */
export class BotDriver {
  /** Without a search, hard bots play as normal ones. */
  constructor(
    private readonly deps: BotDriverDeps,
    private readonly botSearch?: BotSearch,
  ) {}

  /** Sets each waiting bot's alarm, unless it is set. `waitedMs` counts towards their pauses. */
  prompt(openPrompt: ActivePrompt, waitedMs = 0): void {
    const { log, alarms } = this.deps;
    if (log.attendance.pausedBy !== null) return;
    for (const seat of openPrompt.waiting) {
      const level = log.attendanceTracker.botIn(seat);
      if (level && !alarms.has(alarmOf(seat))) this.promptOne(seat, level, openPrompt, waitedMs);
    }
  }

  /** Frees the alarm of each seat whose person has returned, so that it can be set if they leave again. */
  releaseReturned({ waiting }: ActivePrompt): void {
    const { log, alarms } = this.deps;
    for (const seat of waiting) if (!log.attendanceTracker.botIn(seat)) alarms.release(alarmOf(seat));
  }

  /** A search runs during the pause and never lengthens it, since how long it takes depends on the bot's cards. */
  private promptOne(seat: Seat, level: BotLevel, openPrompt: ActivePrompt, waitedMs: number): void {
    const { log } = this.deps;

    const result: SearchResult = { command: null };
    let pause = botPause(log.header.clock.botMs, openPrompt, Math.random()) - waitedMs;
    if (level === 'hard' && this.botSearch) {
      pause = Math.max(pause, minSearchPause(openPrompt));
      if (log.game.legal(log.stateSeenBy(seat), seat).length > 1)
        void this.botSearch.choose(this.searchInputOf(seat), pause).then((command) => (result.command = command));
    }
    this.deps.setAlarm(alarmOf(seat), pause, openPrompt, (rungAt) => this.play(seat, result, rungAt));
  }

  private searchInputOf(seat: Seat): SearchInput {
    const { log } = this.deps;
    const { game, rulesVersion, seats, cards } = log.header;
    const seen = log.eventsAfter(0, seat).filter(isGameEvent);
    return { game, rulesVersion, setup: { seats: seats.length, cards }, seat, seen };
  }

  /** A bot's command arrives when it joins the queue, as a person's does, so that the order of arrival is the order of judging. */
  private async play(seat: Seat, result: SearchResult, arrivedAt: number): Promise<boolean> {
    const { log } = this.deps;
    const { openPrompt } = log;
    const level = log.attendanceTracker.botIn(seat);
    if (!level || !openPrompt?.waiting.includes(seat)) return true;
    const command = result.command ?? this.chooseWithoutSearch(level, seat);
    // No person's id can hold a colon.
    const id = `bot:${openPrompt.id}`;
    const arrival = { seat, id, by: 'bot', prompt: openPrompt.id, command, arrivedAt } as const;
    const draft = log.draftCommand(arrival, this.deps.stamp());
    if (!('rule' in draft)) return this.deps.commit(draft);
    // In a sealed window, a bot that would pass stays silent.
    if (draft === SEALED) return true;
    if (!result.command) throw new Error(`A bot's ${command.type} was refused under ${draft.rule}`);
    // Another seat has answered the same prompt since the search began, so choose again without it.
    result.command = null;
    return false;
  }

  private chooseWithoutSearch(level: BotLevel, seat: Seat): Tagged {
    const { log } = this.deps;
    const chance = seededChance(Math.random() * 2 ** 32);
    return chooseCommand(level, { game: log.game, view: log.stateSeenBy(seat), seat, chance });
  }
}

function alarmOf(seat: Seat): string {
  return `bot ${seat}`;
}
