import assert from 'node:assert';
import { itemAt } from '@crumbtrail/engine';
import { startNodes } from './cluster';
import type { Contender, NextMove } from './contender';
import { makeMany, startNode } from './node';
import { Party, type WatchOptions } from './party';
import { countIn } from './services';

/** Low, so that few parties run out of the matches dealt for them. */
const COMMANDS_IN_SHORT_MATCH = 100;

const STORED = `select count(*) from commits where cause->>'kind' = 'command'`;

export interface Variant {
  readonly share?: number;
  readonly watchOptions?: WatchOptions;
  readonly isEmbedded?: boolean;
  /** Two nodes, with two seats of every match on each. */
  readonly usesKafka?: boolean;
  /** Makes and fills each table only when it is needed, so that this is measured too. */
  readonly createsTablesOnDemand?: boolean;
}

export function ownContender(name: string, variant: Variant = {}): Contender {
  return {
    name,
    share: variant.share,
    async start(services, load) {
      const database = variant.isEmbedded ? null : await services.newDatabase();
      const nodes =
        database && variant.usesKafka
          ? await startNodes(2, database.url, await services.brokers())
          : [await startNode(database?.url)];
      const origins = nodes.map(({ origin }) => origin);
      const parties = await makeMany(load.rooms, () => Party.gather(origins, variant.watchOptions));
      const ahead = variant.createsTablesOnDemand ? 0 : load.commands / load.rooms;
      return {
        rooms: await makeMany(parties.length, (index) => nextMoveOf(itemAt(parties, index), ahead)),
        ports: nodes.map(({ port }) => port),
        servers: nodes.map(({ process }) => process),
        databasePid: database?.pid ?? null,
        async stop() {
          for (const party of parties) party.leave();
          await Promise.all(nodes.map((node) => node.stop()));
          if (!database) return;
          assert.equal(
            await countIn(database, STORED),
            parties.reduce((sum, { accepted }) => sum + accepted, 0),
          );
          await database.drop();
        },
      };
    },
  };
}

/** Enough matches for `commandsAhead` are dealt beforehand. */
export async function nextMoveOf(party: Party, commandsAhead: number): Promise<NextMove> {
  const matchesAhead = Math.ceil(commandsAhead / COMMANDS_IN_SHORT_MATCH);
  const dealt: string[] = [];
  while (dealt.length <= matchesAhead) dealt.push(await party.deal());
  const watchNextMatch = async (): Promise<void> => party.watchMatch(dealt.pop() ?? (await party.deal()));
  await watchNextMatch();
  return async () => {
    const rivalsMs = await party.play();
    assert.equal(party.stale, 0);
    if (!party.prompt) await watchNextMatch();
    return rivalsMs;
  };
}
