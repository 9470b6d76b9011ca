import { Observer } from '@crumbtrail/bots/hard';
import { fold, type Game, PASS, range, type Seat, type Tactics, type Tagged } from '@crumbtrail/engine';
import { type ReviewedMatch, setupOf, type Step, stepsOf } from './steps';

/** A moment at which a seat had more than one legal command. */
export interface Choice {
  /** The first event that followed it, so the seat chose on the events before this one. */
  readonly seq: number;
  readonly seat: Seat;
  readonly played: Tagged;
  readonly by: 'person' | 'bot';
  /** The seat sent nothing, and let a window run out. In a sealed window that is the only way to pass. */
  readonly isSilent: boolean;
}

/** A choice with all that its seat knew, and nothing else. It holds only until the next is asked for. */
export interface Position {
  readonly choice: Choice;
  readonly observer: Observer;
}

/** Every choice of a match, in order. It takes no search, so it can give a progress bar its total. */
export function choicesIn(game: Game, match: ReviewedMatch): Choice[] {
  const choices: Choice[] = [];
  let state = game.initial(setupOf(match), 'referee');
  for (const step of stepsOf(match)) {
    for (const seat of range(match.seats.length)) {
      const choice = choiceAt(game, state, step, seat);
      if (choice) choices.push(choice);
    }
    state = fold(game, state, step.events);
  }
  return choices;
}

export function* positionsOf(tactics: Tactics, match: ReviewedMatch, seat: Seat): Generator<Position> {
  const observer = new Observer(tactics, setupOf(match), seat);
  for (const step of stepsOf(match)) {
    const choice = choiceAt(tactics.game, observer.view, step, seat);
    if (choice) yield { choice, observer };
    observer.see(step.events);
  }
}

/** `state` is the one before the step: the true state, or that seat's view. */
function choiceAt(game: Game, state: unknown, { seq, cause, isBot }: Step, seat: Seat): Choice | null {
  const isSilent = cause.kind === 'expiry' && game.status(state).kind === 'window';
  const played = isSilent ? PASS : cause.kind === 'command' && cause.seat === seat && game.parseCommand(cause.command);
  if (!played || game.legal(state, seat).length < 2) return null;
  return { seq, seat, played, by: isBot(seat) ? 'bot' : 'person', isSilent };
}
