import type { ConnectionEvidence, Observation } from '@crumbtrail/evidence';
import { Database, NOW } from '@crumbtrail/postgres';
import { Injectable } from '@nestjs/common';
import { ObservationRow } from './match-host.entities';

/** One statement for any number of rows. */
const OBSERVE = `
  insert into observations (match_id, kind, seat, node, at, ms)
  select * from json_to_recordset($1) as seen ("matchId" text, kind text, seat integer, node text, at bigint, ms integer)`;

/** A serving node beats every second. */
const NOTE_START = `
  insert into nodes select $1, $2, not exists (
    select from heartbeats where node <> $1 and seen_at > ${NOW} - 3000
  )`;

const NODE_STARTS = `
  select id, started_at as at, was_alone as "wasAlone" from nodes where id in (
    select node from commits where match_id = $1 union select node from refused_attempts where match_id = $1
    union select node from observations where match_id = $1
  )`;

export type MatchObservation = Observation & { readonly matchId: string };

@Injectable()
export class ObservationStore {
  constructor(private readonly database: Database) {}

  async addNodeStart(id: string, startedAt: number): Promise<void> {
    await this.database.source.query(NOTE_START, [id, startedAt]);
  }

  async add(observations: readonly MatchObservation[]): Promise<void> {
    await this.database.source.query(OBSERVE, [JSON.stringify(observations)]);
  }

  async evidenceOn(matchId: string): Promise<ConnectionEvidence> {
    const { source } = this.database;
    const starts = await source.query<{ id: string; at: number; wasAlone: boolean }[]>(NODE_STARTS, [matchId]);
    return {
      observations: await source.manager.find(ObservationRow, { where: { matchId }, order: { at: 'ASC', id: 'ASC' } }),
      nodeStarts: new Map(starts.map(({ id, ...start }) => [id, start])),
    };
  }
}
