import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FairQueue } from './fair-queue';

/** The turns of the event loop that it takes to accept a connection, read it and parse a request. */
const TURNS_TO_READ = 3;
const THE_NODE = { address: 'this node', lane: '' };

/** Tracks commands that have reached the node but not yet their match, so that no timer overtakes one after a stall. */
export class ArrivingCommands {
  private readonly requestsByMatch = new Map<string, Set<Promise<void>>>();

  constructor(private readonly moves: FairQueue) {}

  /** For a command over HTTP, which must first wait for the database to say who sent it. */
  track(matchId: string, answered: Promise<void>): void {
    const requests = this.requestsByMatch.get(matchId) ?? new Set();
    this.requestsByMatch.set(matchId, requests.add(answered));
    void answered.then(() => {
      requests.delete(answered);
      if (requests.size === 0) this.requestsByMatch.delete(matchId);
    });
  }

  /** Resolves once every address has had a turn. It waits for no backlog, or a flood could hold up another's match. */
  async letIn(matchId: string): Promise<void> {
    for (let turn = 0; turn < TURNS_TO_READ; turn++) await nextTurn();
    await this.moves.run(THE_NODE, () => undefined);
    await Promise.all([...(this.requestsByMatch.get(matchId) ?? [])]);
  }
}
