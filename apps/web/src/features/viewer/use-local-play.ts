import { LocalMatch, randomId } from '@crumbtrail/client';
import type { Seat } from '@crumbtrail/engine';
import type { Logged, Remark, RemarkRequest } from '@crumbtrail/protocol';
import { useEffect, useMemo, useState } from 'react';
import type { MatchWithUi } from '../../shared/games/match-with-ui';
import type { Following } from '../match/use-follower';
import { startSearch } from './bot-search';
import { freshChance } from './fresh-chance';

export interface LocalPlay extends Following {
  readonly say: (remark: RemarkRequest) => Promise<boolean>;
}

/** One person's side of a match in this browser. Bots answer once that person has, so nobody is ever too late. */
export function useLocalPlay(match: MatchWithUi, seat: Seat, past: readonly Logged[]): LocalPlay {
  const { rules, clock, id } = match;
  const [local] = useState(() => new LocalMatch(match, past, freshChance()));
  const [position, setPosition] = useState(() => local.viewOf(seat));
  const [remarks, setRemarks] = useState<readonly Remark[]>([]);

  useEffect(() => {
    const { waiting } = local;
    if (waiting.length === 0 || waiting.includes(seat)) return;
    const asked = questionIn(match, position.state);
    const bots = waiting.map((bot) => {
      const level = match.players[bot]?.bot ?? 'normal';
      return { bot, level, search: level === 'hard' ? startSearch(local.searchInputOf(bot), clock.botMs) : null };
    });
    const timer = setTimeout(() => {
      for (const { bot, level, search } of bots) {
        if (questionIn(match, local.viewOf(bot).state) !== asked) break;
        if (!search?.command || local.play(bot, search.command)) local.playBot(bot, level);
      }
      setPosition(local.viewOf(seat));
    }, clock.botMs);
    return () => clearTimeout(timer);
  }, [local, match, position, seat, clock]);

  const snapshot = useMemo(() => {
    const question = questionIn(match, position.state);
    const prompt = question === null ? null : { id: question, deadline: null };
    return { ...position, prompt, legal: rules.legal(position.state, seat), remarks, timeouts: [], isLive: true };
  }, [match, rules, position, seat, remarks]);

  const send = useMemo<Following['follower']['send']>(
    () => (command, prompt) => {
      const isStale = prompt !== questionIn(match, local.viewOf(seat).state);
      const refusal = isStale ? null : local.play(seat, command);
      const view = local.viewOf(seat);
      const about = { id: randomId(), match: id };
      setPosition(view);
      if (!isStale && !refusal) return Promise.resolve({ ...about, seq: view.seq });
      return Promise.resolve({ ...about, ...refusal, code: isStale ? 'stale' : 'illegal', detail: '' });
    },
    [local, match, seat, id],
  );
  const follower = useMemo(() => ({ send, snapshot }), [send, snapshot]);

  const say: LocalPlay['say'] = ({ line = null, text = null }) => {
    setRemarks([...remarks, { seat, afterSeq: position.seq, at: Date.now(), line, text }]);
    return Promise.resolve(true);
  };
  return { follower, snapshot, say };
}

function questionIn({ rules }: MatchWithUi, state: unknown): string | null {
  const status = rules.status(state);
  return status.kind === 'result' ? null : String(status.number);
}
