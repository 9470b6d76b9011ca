import type { Connection, LoadedMatch } from '@crumbtrail/client';
import { isPass, type Tagged } from '@crumbtrail/engine';
import { promptTime } from '@crumbtrail/protocol';
import type { Controls, Receipt } from '@crumbtrail/ui';
import { useEffectEvent, useLayoutEffect, useState } from 'react';
import { api } from '../../shared/api/api';
import { countdownsFor } from './countdowns';
import { tapGuardMs } from './pacing';
import type { Following } from './use-follower';

/** The latest prompt that has been on screen for long enough to be answered. */
interface TappablePrompt {
  readonly id: string;
  readonly seq: number;
  /** The viewer's legal commands, if it is a window in which they could react. */
  readonly reactions: readonly Tagged[];
}

/** A command that is unanswered for this long is shown to be waiting. */
const SLOW_ANSWER_MS = 600;

/** Controls for a viewer who cannot act. */
export const NO_CONTROLS: Controls = {
  legal: [],
  missed: [],
  isLocked: true,
  countdown: null,
  banks: [],
  receipts: [],
  act: () => undefined,
  say: () => Promise.resolve(false),
};

/** What the controls need from the server, or from a local match. */
type Host = Pick<Connection, 'serverNow'> & Pick<Controls, 'say'>;

export function useLiveControls(
  match: LoadedMatch,
  following: Following,
  connection: Connection,
  isFirstScreen = false,
): Controls {
  const say: Controls['say'] = (remark) =>
    api('POST /matches/:id/remarks', { params: { id: match.id }, body: remark }).then(
      () => true,
      () => false,
    );
  const controls = useControls(match, following, { serverNow: () => connection.serverNow(), say }, isFirstScreen);
  const { prompt, attendance } = following.snapshot;
  return { ...controls, takesPremoves: prompt !== null && attendance.departures[match.seat ?? -1] === null };
}

/**
 * Turns a table's taps into commands, each for the prompt that the player was looking at. On a page's first screen, no tap
 * can have been meant for anything earlier, so the first prompt takes them at once.
 */
export function useControls(
  match: LoadedMatch,
  { follower, snapshot }: Following,
  { serverNow, say }: Host,
  isFirstScreen = false,
): Controls {
  const { prompt, legal } = snapshot;
  const status = match.rules.status(snapshot.state);
  const { kind } = status;
  const totalMs = kind === 'result' ? null : promptTime(match.clock, kind, match.rules, snapshot.state).timeMs;
  const asTappable = (id: string): TappablePrompt => ({
    id,
    seq: snapshot.seq,
    reactions: kind === 'window' && !legal.every(isPass) ? legal : [],
  });
  const [tappable, setTappable] = useState(() => (isFirstScreen && prompt ? asTappable(prompt.id) : null));
  const [answered, setAnswered] = useState<string | null>(null);
  const [receipts, setReceipts] = useState<readonly Receipt[]>([]);

  const [waitingCount, setWaitingCount] = useState(0);
  const promptId = prompt?.id;
  const makeTappable = useEffectEvent((id: string) => setTappable(asTappable(id)));
  // A layout effect, or the last prompt's timer could ring once this one shows, and a veto would be sent to that prompt.
  useLayoutEffect(() => {
    if (promptId === undefined) return;
    const timer = setTimeout(() => makeTappable(promptId), tapGuardMs(totalMs));
    return () => clearTimeout(timer);
  }, [promptId, totalMs]);

  const isTappable = tappable?.id === promptId;
  const isLocked = !isTappable || answered === promptId;
  const missed = tappable && prompt && !isTappable && answered !== tappable.id ? tappable.reactions : [];

  const act = (command: Tagged): void => {
    if (!tappable || (isLocked && !missed.includes(command))) return;
    const { id, seq: askedAtSeq } = tappable;
    setAnswered(id);
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      setWaitingCount((count) => count + 1);
    }, SLOW_ANSWER_MS);
    void follower.send(command, id).then((answer) => {
      clearTimeout(timer);
      if (isSlow) setWaitingCount((count) => count - 1);
      if (!('code' in answer)) return;
      if (answer.code !== 'stale') setAnswered((latest) => (latest === id ? null : latest));
      if (isPass(command)) return;
      const afterSeq = follower.snapshot.events.at(-1)?.seq ?? 0;
      setReceipts((earlier) => [...earlier, { ...answer, command, afterSeq, askedAtSeq }]);
    });
  };

  const waiting = status.kind === 'result' ? [] : status.waiting;
  const countdowns = countdownsFor({ prompt, timeMs: totalMs, waiting }, match.seat, serverNow);
  return { legal, missed, isLocked, ...countdowns, receipts, act, say, isSending: waitingCount > 0 };
}
