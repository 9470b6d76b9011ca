import type { LoadedMatch, MatchSnapshot } from '@crumbtrail/client';
import { type Seat, seededChance, type Tagged } from '@crumbtrail/engine';
import { isCompetitive } from '@crumbtrail/protocol';
import type { Hint } from '@crumbtrail/ui';
import { useState } from 'react';

/** What the normal bot would do in this seat. It works in the browser, which holds that seat's view and no more. */
export function useHint(match: LoadedMatch, snapshot: MatchSnapshot, seat: Seat): Hint | undefined {
  const [given, setGiven] = useState<{ prompt: string; command: Tagged } | null>(null);
  const { prompt, legal, state } = snapshot;
  if (isCompetitive(match) || !prompt || legal.length === 0) return undefined;

  const command = given?.prompt === prompt.id ? given.command : null;
  const advice = (): Tagged => match.rules.advise(state, seat, seededChance(snapshot.seq));
  return {
    command,
    isSpelledOut: command !== null,
    ask: () => setGiven({ prompt: prompt.id, command: command ?? advice() }),
  };
}
