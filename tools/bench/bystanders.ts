import { setTimeout as sleep } from 'node:timers/promises';
import { nextMoveOf } from './own-contender';
import { Party } from './party';

const PAUSE_MS = 20;

/** Four players who move throughout `work`. Resolves with each move's milliseconds to its rivals. */
export async function movesDuring(origin: string, work: () => Promise<unknown>): Promise<number[]> {
  const party = await Party.gather([origin], { brief: true });
  const play = await nextMoveOf(party, 0);
  const times: number[] = [];
  const done = new AbortController();
  const playing = async (): Promise<void> => {
    while (!done.signal.aborted) {
      times.push(await play());
      await sleep(PAUSE_MS);
    }
  };
  await Promise.all([playing(), work().finally(() => done.abort())]);
  party.leave();
  return times;
}
