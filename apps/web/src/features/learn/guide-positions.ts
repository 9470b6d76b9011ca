import { LocalMatch, type Position } from '@crumbtrail/client';
import { PASS, scriptedChance, type Seat, type Tagged } from '@crumbtrail/engine';
import type { GameInfo, Guide, GuideStep, Lessons } from '@crumbtrail/ui';
import type { MatchWithUi } from '../../shared/games/match-with-ui';
import { againstBots, amongBots } from '../match/local-matches';

export const LEARNER = 0;

/** One position in a guided match. */
export interface GuidePosition {
  readonly position: Position;
  /** How many steps are done. */
  readonly done: number;
  /** What the learner is asked. Null while the others move, and at the end. */
  readonly step: GuideStep | null;
}

export async function loadGuide(game: GameInfo): Promise<{ match: MatchWithUi; lessons: Lessons }> {
  const ui = await game.load();
  const lessons = await ui.loadLessons();
  return { lessons, match: againstBots(amongBots(ui, lessons.guide.seats), LEARNER) };
}

/** Plays the whole guide on the real rules in advance, so that the tutorial cannot get stuck. */
export function positionsOf(match: MatchWithUi, { luck, steps }: Guide): GuidePosition[] {
  const local = new LocalMatch(match, [], scriptedChance(luck));
  const positions: GuidePosition[] = [];
  const show = (done: number, step: GuideStep | null): void => {
    positions.push({ position: local.viewOf(LEARNER), done, step });
  };
  const play = (seat: Seat, command: Tagged): void => {
    const refusal = local.play(seat, match.rules.parseCommand(command) ?? command);
    if (refusal) throw new Error(`The guide breaks rule ${refusal.rule}: seat ${seat}, ${JSON.stringify(command)}`);
  };

  steps.forEach((step, done) => {
    show(done, step);
    if (step.command) play(LEARNER, step.command);
    step.then?.forEach((move, index) => {
      // After a step with no command, this position has already been on screen.
      if (step.command || index > 0) show(done + 1, null);
      if (move === 'pass') for (const seat of local.waiting) play(seat, PASS);
      else play(...move);
    });
  });
  show(steps.length, null);
  return positions;
}
