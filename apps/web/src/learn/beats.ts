import { type LoadedMatch, LocalMatch, type Position } from '@crumbtrail/client';
import { PASS, scriptedChance, type Seat, type Tagged } from '@crumbtrail/engine';
import type { Guide, GuideStep } from '@crumbtrail/ui';

export const LEARNER = 0;

/** One still picture of a guided match. */
export interface Beat {
  readonly position: Position;
  /** How many steps are done. */
  readonly done: number;
  /** What the learner is asked. Null while the others move, and at the end. */
  readonly step: GuideStep | null;
}

/** Plays the whole guide on the real rules before it is shown, so there is no position from which it cannot go on. */
export function beatsOf(match: LoadedMatch, { luck, steps }: Guide): Beat[] {
  const local = new LocalMatch(match, [], scriptedChance(luck));
  const beats: Beat[] = [];
  const show = (done: number, step: GuideStep | null): void => {
    beats.push({ position: local.viewOf(LEARNER), done, step });
  };
  const play = (seat: Seat, command: Tagged): void => {
    const refusal = local.play(seat, match.rules.parseCommand(command) ?? command);
    if (refusal) throw new Error(`The guide breaks rule ${refusal.rule}: seat ${seat}, ${JSON.stringify(command)}`);
  };

  steps.forEach((step, done) => {
    show(done, step);
    if (step.command) play(LEARNER, step.command);
    step.then?.forEach((move, index) => {
      // After reading, the learner has seen this position for long enough.
      if (step.command || index > 0) show(done + 1, null);
      if (move === 'pass') for (const seat of local.waiting) play(seat, PASS);
      else play(...move);
    });
  });
  show(steps.length, null);
  return beats;
}
