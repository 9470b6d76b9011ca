import { fold, type Game, PASS, type Seat, type Tagged } from '@crumbtrail/engine';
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

/** Every choice of a match, in order. It takes no search, so it can give a progress bar its total. */
export function choicesIn(game: Game, match: ReviewedMatch): Choice[] {
  const choices: Choice[] = [];
  let state = game.initial(setupOf(match), 'referee');
  for (const step of stepsOf(match)) {
    choices.push(...choicesAt(game, state, step));
    state = fold(game, state, step.events);
  }
  return choices;
}

/** `state` is the one before the step. From a seat's view, only that seat's choice is reliable. */
export function choicesAt(game: Game, state: unknown, step: Step): Choice[] {
  const { seq, cause } = step;
  const choice = (seat: Seat, played: Tagged): Choice[] =>
    game.legal(state, seat).length > 1
      ? [{ seq, seat, played, by: step.isBot(seat) ? 'bot' : 'person', isSilent: cause.kind === 'expiry' }]
      : [];
  if (cause.kind === 'command') return choice(cause.seat, game.parseCommand(cause.command) ?? cause.command);
  const status = cause.kind === 'expiry' ? game.status(state) : null;
  return status?.kind === 'window' ? status.waiting.flatMap((seat) => choice(seat, PASS)) : [];
}
