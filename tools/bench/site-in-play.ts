import { itemAt } from '@crumbtrail/engine';
import { startNodes } from './cluster';
import type { NextMove } from './contender';
import { measure } from './drive';
import { makeMany } from './node';
import { nextMoveOf } from './own-contender';
import { Party } from './party';
import type { ScratchDatabase } from './services';

export interface Layout {
  readonly nodes: number;
  /** Whether a match's seats are on different nodes. */
  readonly isSpread: boolean;
  readonly matches: number;
}

export type Play = (rooms: readonly NextMove[]) => Promise<number[]>;

export interface SiteInPlay {
  readonly rooms: readonly NextMove[];
  acceptedCommands(): number;
  /** PostgreSQL's CPU for each command of `play`. */
  databaseUsOf(play: Play): Promise<number>;
  /** Drops the database too. */
  stop(): Promise<void>;
}

/** Nodes on one database, with their matches dealt. */
export async function startSiteInPlay(
  { nodes, isSpread, matches }: Layout,
  database: ScratchDatabase,
  brokers: string | null,
): Promise<SiteInPlay> {
  const started = await startNodes(nodes, database.url, brokers);
  const origins = started.map(({ origin }) => origin);
  const parties = await makeMany(matches, (index) =>
    Party.gather(isSpread ? origins : [itemAt(origins, index % nodes)], { brief: true }),
  );
  const rooms = await makeMany(matches, (index) => nextMoveOf(itemAt(parties, index), 0));
  const running = { ports: [], servers: started.map(({ process }) => process), databasePid: database.pid };
  return {
    rooms,
    acceptedCommands: () => parties.reduce((sum, party) => sum + party.accepted, 0),
    databaseUsOf: async (play) => (await measure(running, () => play(rooms), 0)).databaseUs,
    async stop() {
      for (const party of parties) party.leave();
      await Promise.all(started.map((node) => node.stop()));
      await database.drop();
    },
  };
}
