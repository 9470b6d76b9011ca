import type { LoadedMatch } from '@crumbtrail/client';
import { type RulesId, rulesIdOf, type Setup } from '@crumbtrail/engine';
import type { Logged } from '@crumbtrail/protocol';
import { useEffect, useRef, useState } from 'react';

export interface ChancesRequest {
  readonly rules: RulesId;
  readonly setup: Setup;
  readonly events: readonly Logged[];
}

/** The pause after each answer, which keeps the figures calm and a phone cool. */
const REST_MS = 700;

/** Each seat's share of the win after these events: none until the first answer, and null if the worker has failed. */
export function usePublicChances(
  { rules, players, cards }: LoadedMatch,
  events: readonly Logged[],
): readonly number[] | null {
  const [shares, setShares] = useState<readonly number[] | null>([]);
  const asker = useRef<Asker>(undefined);
  const seats = players.length;
  useEffect(() => {
    asker.current = startAsker(setShares);
    return asker.current.stop;
  }, []);
  useEffect(() => {
    if (events.length > 0) asker.current?.ask({ rules: rulesIdOf(rules), setup: { seats, cards }, events });
  }, [rules, seats, cards, events]);
  return shares;
}

interface Asker {
  /** One request is in flight at most. Of those made meanwhile, only the last is sent. */
  readonly ask: (request: ChancesRequest) => void;
  readonly stop: () => void;
}

function startAsker(onShares: (shares: readonly number[] | null) => void): Asker {
  const worker = new Worker(new URL('./chances.worker.ts', import.meta.url));
  let waiting: ChancesRequest | undefined;
  let isBusy = false;
  let rest: ReturnType<typeof setTimeout> | undefined;
  const sendNext = (): void => {
    isBusy = waiting !== undefined;
    if (waiting) worker.postMessage(waiting);
    waiting = undefined;
  };
  const stop = (): void => {
    clearTimeout(rest);
    worker.terminate();
  };

  worker.onmessage = ({ data }: MessageEvent<number[]>) => {
    onShares(data);
    rest = setTimeout(sendNext, REST_MS);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    stop();
    onShares(null);
  };
  return {
    ask(request) {
      waiting = request;
      if (!isBusy) sendNext();
    },
    stop,
  };
}
