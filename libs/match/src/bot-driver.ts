import { chooseCommand, type Puzzle } from '@crumbtrail/bots';
import { type Seat, seededChance, type Tagged } from '@crumbtrail/engine';
import { type BotLevel, isGameEvent } from '@crumbtrail/protocol';
import type { Alarms } from './alarms';
import type { Commit } from './commit';
import type { MatchLog, Question, Stamp } from './log';
import { SEALED } from './refusals';
import { botPause, shortestThought } from './timing';

/** Where hard bots search, away from the match's queue. */
export interface Thinker {
  /** Null when it has no answer in that time, for whatever reason. It never rejects. */
  think(puzzle: Puzzle, withinMs: number): Promise<Tagged | null>;
}

/** What bots need of the match that they play in. */
export interface BotStage {
  readonly log: MatchLog;
  readonly alarms: Pick<Alarms, 'has' | 'release'>;
  /** Tries `act` in the match's queue until it says that it is done, for as long as the same question stays open. */
  setAlarm(name: string, delayMs: number, question: Question, act: (rungAt: number) => Promise<boolean>): void;
  stamp(): Stamp;
  /** False if another node got there first. */
  commit(commit: Commit): Promise<boolean>;
}

/** A search's answer, once it has come. */
interface Thought {
  command: Tagged | null;
}

/** Plays the seats of one match that bots hold. */
export class BotDriver {
  /** Without a thinker, hard bots play as normal ones. */
  constructor(
    private readonly stage: BotStage,
    private readonly thinker?: Thinker,
  ) {}

  /** Sets each waiting bot's alarm, unless it is set. `waitedMs` counts towards their pauses. */
  prompt(question: Question, waitedMs = 0): void {
    const { log, alarms } = this.stage;
    if (log.attendance.pausedBy !== null) return;
    for (const seat of question.waiting) {
      const level = log.rollCall.botIn(seat);
      if (level && !alarms.has(alarmOf(seat))) this.promptOne(seat, level, question, waitedMs);
    }
  }

  /** Whichever node gave a seat back, its alarm must be free for the next time that its person leaves. */
  releaseReturned({ waiting }: Question): void {
    const { log, alarms } = this.stage;
    for (const seat of waiting) if (!log.rollCall.botIn(seat)) alarms.release(alarmOf(seat));
  }

  /** A search runs during the pause and never lengthens it, since how long it takes depends on the bot's cards. */
  private promptOne(seat: Seat, level: BotLevel, question: Question, waitedMs: number): void {
    const { log } = this.stage;
    const { clock } = log.header;
    const thought: Thought = { command: null };
    let pause = botPause(clock, question.kind, Math.random()) - waitedMs;
    if (level === 'hard' && this.thinker) {
      pause = Math.max(pause, shortestThought(clock, question.kind));
      if (log.game.legal(log.picture(seat), seat).length > 1)
        void this.thinker.think(this.puzzleOf(seat), pause).then((command) => (thought.command = command));
    }
    this.stage.setAlarm(alarmOf(seat), pause, question, (rungAt) => this.play(seat, thought, rungAt));
  }

  private puzzleOf(seat: Seat): Puzzle {
    const { log } = this.stage;
    const { game, seats, cards } = log.header;
    return { game, setup: { seats: seats.length, cards }, seat, seen: log.eventsAfter(0, seat).filter(isGameEvent) };
  }

  /** A bot's command arrives when it joins the queue, as a person's does, so that the order of arrival is the order of judging. */
  private async play(seat: Seat, thought: Thought, arrivedAt: number): Promise<boolean> {
    const { log } = this.stage;
    const { question } = log;
    const level = log.rollCall.botIn(seat);
    if (!level || !question?.waiting.includes(seat)) return true;
    const command = thought.command ?? this.offhand(level, seat);
    // No person's id can hold a colon.
    const id = `bot:${question.id}`;
    const arrival = { seat, id, by: 'bot', prompt: question.id, command, arrivedAt } as const;
    const draft = log.draftCommand(arrival, this.stage.stamp());
    if (!('rule' in draft)) return this.stage.commit(draft);
    // In a sealed window, a bot that would pass stays silent.
    if (draft === SEALED) return true;
    if (!thought.command) throw new Error(`A bot's ${command.type} was refused under ${draft.rule}`);
    // Another seat's answer to the same question has overtaken the search.
    thought.command = null;
    return false;
  }

  private offhand(level: BotLevel, seat: Seat): Tagged {
    const { log } = this.stage;
    const chance = seededChance(Math.random() * 2 ** 32);
    return chooseCommand(level, { game: log.game, view: log.picture(seat), seat, chance });
  }
}

function alarmOf(seat: Seat): string {
  return `bot ${seat}`;
}
