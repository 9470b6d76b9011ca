import { itemAt, type Tagged } from '@crumbtrail/engine';
import type { Controls, Guide } from '@crumbtrail/ui';
import { useEffect, useMemo, useState } from 'react';
import type { MatchWithUi } from '../../shared/games/match-with-ui';
import { replaceQuery } from '../../shared/navigation/addresses';
import { tapGuardMs } from '../match/pacing';
import { NO_CONTROLS } from '../match/use-controls';
import { type GuidePosition, LEARNER, positionsOf } from './guide-positions';

/** Slower than bots at a real table, so that a learner can follow. */
const RIVALS_PAUSE_MS = 1400;

interface GuideState extends GuidePosition {
  readonly controls: Controls;
  /** How many other moves the learner has tried at this step. */
  readonly mistakes: number;
  readonly isOver: boolean;
  readonly goOn: () => void;
}

/** Steps through a guide's positions. The step is kept in the address, so a reload resumes it. */
export function useGuide(match: MatchWithUi, guide: Guide): GuideState {
  const positions = useMemo(() => positionsOf(match, guide), [match, guide]);
  const [{ index, mistakes, isHinted }, setPlace] = useState(() => placeAt(indexInAddress(positions)));
  const [tappableAt, setTappableAt] = useState<number | null>(null);
  const current = itemAt(positions, index);
  const { position, step, done } = current;
  const isOver = index === positions.length - 1;

  useEffect(() => {
    if (isOver) return;
    const timer = step
      ? setTimeout(() => setTappableAt(index), tapGuardMs(null))
      : setTimeout(() => setPlace(placeAt(index + 1)), RIVALS_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [index, step, isOver]);
  useEffect(() => replaceQuery(done > 0 && !isOver ? `?step=${done + 1}` : ''), [done, isOver]);

  const isLocked = tappableAt !== index;
  const goOn = (): void => {
    if (!isLocked) setPlace(placeAt(index + 1));
  };
  const spelling = (command: Tagged): string => JSON.stringify(match.rules.parseCommand(command));
  const wanted = step?.command;
  const controls: Controls = wanted
    ? {
        ...NO_CONTROLS,
        legal: match.rules.legal(position.state, LEARNER),
        isLocked,
        hint: {
          command: step.isQuiz && !isHinted ? null : wanted,
          isSpelledOut: isHinted,
          ask: () => setPlace({ index, mistakes, isHinted: true }),
        },
        act(command) {
          if (spelling(command) === spelling(wanted)) goOn();
          else if (!isLocked) setPlace({ index, mistakes: mistakes + 1, isHinted: true });
        },
      }
    : NO_CONTROLS;
  return { ...current, controls, mistakes, isOver, goOn };
}

function placeAt(index: number): { index: number; mistakes: number; isHinted: boolean } {
  return { index, mistakes: 0, isHinted: false };
}

function indexInAddress(positions: readonly GuidePosition[]): number {
  const number = Number(new URLSearchParams(location.search).get('step'));
  const index = positions.findIndex(({ step, done }) => step && done + 1 === number);
  return Math.max(index, 0);
}
