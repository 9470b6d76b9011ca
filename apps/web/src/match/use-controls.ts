import type { Connection, LoadedMatch } from '@crumbtrail/client';
import { isPass, type Tagged } from '@crumbtrail/engine';
import { timeFor } from '@crumbtrail/protocol';
import type { Controls, Receipt } from '@crumbtrail/ui';
import { useEffect, useEffectEvent, useState } from 'react';
import { api } from '../site/api';
import { settlingMs } from './pacing';
import type { Following } from './use-follower';

/** The latest prompt that has been on screen for long enough to be answered. */
interface Settled {
  readonly id: string;
  readonly seq: number;
  /** The viewer's answers to it, if it is a window in which they could react. */
  readonly reactions: readonly Tagged[];
}

/** For a viewer who only looks. */
export const HANDS_OFF: Controls = {
  legal: [],
  missed: [],
  isLocked: true,
  countdown: null,
  receipts: [],
  act: () => undefined,
  say: () => Promise.resolve(false),
};

/** What the controls need of whoever keeps the match. */
type Host = Pick<Connection, 'serverNow'> & Pick<Controls, 'say'>;

export function useLiveControls(match: LoadedMatch, following: Following, connection: Connection): Controls {
  const say: Controls['say'] = (remark) =>
    api.say(match.id, remark).then(
      () => true,
      () => false,
    );
  return useControls(match, following, { serverNow: () => connection.serverNow(), say });
}

/** Turns a table's taps into commands, each for the prompt that the player was looking at. */
export function useControls(match: LoadedMatch, { follower, snapshot }: Following, { serverNow, say }: Host): Controls {
  const { prompt, legal } = snapshot;
  const { kind } = match.rules.status(snapshot.state);
  const totalMs = kind === 'result' ? null : timeFor(match.clock, kind);
  const [settled, setSettled] = useState<Settled | null>(null);
  const [answered, setAnswered] = useState<string | null>(null);
  const [receipts, setReceipts] = useState<readonly Receipt[]>([]);

  const promptId = prompt?.id;
  const settle = useEffectEvent((id: string) =>
    setSettled({ id, seq: snapshot.seq, reactions: kind === 'window' && !legal.every(isPass) ? legal : [] }),
  );
  useEffect(() => {
    if (promptId === undefined) return;
    const timer = setTimeout(() => settle(promptId), settlingMs(totalMs));
    return () => clearTimeout(timer);
  }, [promptId, totalMs]);

  const isSettled = settled?.id === promptId;
  const isLocked = !isSettled || answered === promptId;
  const missed = settled && prompt && !isSettled && answered !== settled.id ? settled.reactions : [];

  const act = (command: Tagged): void => {
    if (!settled || (isLocked && !missed.includes(command))) return;
    const { id, seq: askedAtSeq } = settled;
    setAnswered(id);
    void follower.send(command, id).then((answer) => {
      if (!('code' in answer)) return;
      if (answer.code !== 'stale') setAnswered((latest) => (latest === id ? null : latest));
      if (isPass(command)) return;
      const afterSeq = follower.snapshot.events.at(-1)?.seq ?? 0;
      setReceipts((earlier) => [...earlier, { ...answer, command, afterSeq, askedAtSeq }]);
    });
  };

  const deadline = prompt?.deadline ?? null;
  const countdown = deadline === null || totalMs === null ? null : { totalMs, msLeft: () => deadline - serverNow() };
  return { legal, missed, isLocked, countdown, receipts, act, say };
}
