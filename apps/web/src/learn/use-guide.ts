import type { LoadedMatch } from '@crumbtrail/client';
import { itemAt, type Tagged } from '@crumbtrail/engine';
import type { Controls, Guide } from '@crumbtrail/ui';
import { useEffect, useMemo, useState } from 'react';
import { settlingMs } from '../match/pacing';
import { HANDS_OFF } from '../match/use-controls';
import { replaceQuery } from '../site/addresses';
import { type Beat, beatsOf, LEARNER } from './beats';

/** Slower than bots at a real table, since all of it is new. */
const RIVALS_PAUSE_MS = 1400;

interface Guiding extends Beat {
  readonly controls: Controls;
  /** How many other moves the learner has tried at this step. */
  readonly slips: number;
  readonly isOver: boolean;
  readonly goOn: () => void;
}

/** Leads through the beats. The step is kept in the address, so a reload resumes it. */
export function useGuide(match: LoadedMatch, guide: Guide): Guiding {
  const beats = useMemo(() => beatsOf(match, guide), [match, guide]);
  const [{ index, slips, isHinted }, setPlace] = useState(() => placeAt(indexInAddress(beats)));
  const [settledAt, setSettledAt] = useState<number | null>(null);
  const beat = itemAt(beats, index);
  const { position, step, done } = beat;
  const isOver = index === beats.length - 1;

  useEffect(() => {
    if (isOver) return;
    const timer = step
      ? setTimeout(() => setSettledAt(index), settlingMs(null))
      : setTimeout(() => setPlace(placeAt(index + 1)), RIVALS_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [index, step, isOver]);
  useEffect(() => replaceQuery(done > 0 && !isOver ? `?step=${done + 1}` : ''), [done, isOver]);

  const isLocked = settledAt !== index;
  const goOn = (): void => {
    if (!isLocked) setPlace(placeAt(index + 1));
  };
  const spelling = (command: Tagged): string => JSON.stringify(match.rules.parseCommand(command));
  const wanted = step?.command;
  const controls: Controls = wanted
    ? {
        ...HANDS_OFF,
        legal: match.rules.legal(position.state, LEARNER),
        isLocked,
        hint: {
          command: step.isQuiz && !isHinted ? null : wanted,
          isSpelledOut: isHinted,
          ask: () => setPlace({ index, slips, isHinted: true }),
        },
        act(command) {
          if (spelling(command) === spelling(wanted)) goOn();
          else if (!isLocked) setPlace({ index, slips: slips + 1, isHinted: true });
        },
      }
    : HANDS_OFF;
  return { ...beat, controls, slips, isOver, goOn };
}

function placeAt(index: number): { index: number; slips: number; isHinted: boolean } {
  return { index, slips: 0, isHinted: false };
}

function indexInAddress(beats: readonly Beat[]): number {
  const number = Number(new URLSearchParams(location.search).get('step'));
  const index = beats.findIndex(({ step, done }) => step && done + 1 === number);
  return Math.max(index, 0);
}
