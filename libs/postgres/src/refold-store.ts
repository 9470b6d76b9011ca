import { distinct } from '@crumbtrail/engine';
import type { MatchResult } from '@crumbtrail/protocol';
import type { FinishedMatch, RatedSeat, Standing } from '@crumbtrail/ratings';
import type { Database } from './database';
import { RatingRow } from './entities';
import { lockForGame } from './locks';
import { latestNumber, ratingRow } from './result-store';

/** Few, since no command is judged while a page is folded. */
const RESULTS_AT_ONCE = 50;
const ROWS_AT_ONCE = 2000;

const RANKED_AFTER = `
  select id, voided, rated, finish from matches where game = $1 and result_number > $2
  order by result_number limit ${RESULTS_AT_ONCE}`;

const VOIDS = 'select id from matches where game = $1 and voided and result_number is not null order by result_number';

const REWRITE_MATCHES = `
  update matches set rated = entry.rated from unnest($1::text[], $2::text[]) entry (id, rated)
  where matches.id = entry.id and matches.rated <> entry.rated`;

const REWRITE_SEATS = `
  update match_seats set rating_before = entry.before, rating_after = entry.after
  from unnest($1::text[], $2::integer[], $3::integer[], $4::integer[]) entry (id, seat, before, after)
  where (match_id, match_seats.seat) = (entry.id, entry.seat)
    and (rating_before, rating_after) is distinct from (entry.before, entry.after)`;

/** A ranked match as it is stored. */
export interface RankedResult {
  readonly id: string;
  readonly voided: boolean;
  readonly rated: MatchResult['rated'];
  /** Null for one that was rated before these were kept. */
  readonly finish: FinishedMatch | null;
}

/** A ranked match as a fold entered it. */
export interface ResultEntry {
  readonly matchId: string;
  readonly users: readonly (string | null)[];
  readonly isVoid: boolean;
  /** Null if it was not rated. */
  readonly changes: readonly RatedSeat['change'][] | null;
}

/** For folding a game's ranked results again. */
export class RefoldStore {
  constructor(private readonly database: Database) {}

  /** The games whose ratings do not yet reflect a void, or its reversal. */
  async outOfDate(): Promise<string[]> {
    const query = `select distinct game from matches where result_number is not null and voided <> (rated = 'void')`;
    return (await this.database.source.query<{ game: string }[]>(query)).map(({ game }) => game);
  }

  /** The next few results after the one with this number, in the order in which they were rated. */
  rankedAfter(game: string, number: number): Promise<RankedResult[]> {
    return this.database.source.query(RANKED_AFTER, [game, number]);
  }

  /**
   * Puts a fold in place of a game's ratings, from the entry at index `from` on. It changes nothing if the fold is `behind`
   * the latest results, or `outdated` by a void.
   */
  replace(
    game: string,
    { entries, standings }: { entries: readonly ResultEntry[]; standings: ReadonlyMap<string, Standing> },
    from: number,
  ): Promise<'done' | 'behind' | 'outdated'> {
    const changed = entries.slice(from);
    const seats = changed.flatMap(({ matchId, users, changes }) =>
      users.map((_, seat) => ({ matchId, seat, change: changes?.[seat] })),
    );
    const users = distinct(changed.flatMap((entry) => entry.users)).filter((userId) => userId !== null);
    const rows = users.flatMap((userId) => {
      const standing = standings.get(userId);
      return standing ? [ratingRow(userId, game, standing)] : [];
    });
    const voidsFolded = entries.flatMap(({ matchId, isVoid }) => (isVoid ? [matchId] : []));

    return this.database.source.transaction(async (manager) => {
      await lockForGame(manager, 'ratings', game);
      if ((await latestNumber(manager, game)) !== entries.length) return 'behind';
      const voids = await manager.query<{ id: string }[]>(VOIDS, [game]);
      if (voids.map(({ id }) => id).join() !== voidsFolded.join()) return 'outdated';
      await manager.query(REWRITE_MATCHES, [
        changed.map(({ matchId }) => matchId),
        changed.map(({ isVoid, changes }) => (isVoid ? 'void' : changes ? 'yes' : 'repeat')),
      ]);
      await manager.query(REWRITE_SEATS, [
        seats.map(({ matchId }) => matchId),
        seats.map(({ seat }) => seat),
        seats.map(({ change }) => change?.before ?? null),
        seats.map(({ change }) => change?.after ?? null),
      ]);
      await manager.query('delete from ratings where game = $1 and ($2 or user_id = any($3))', [
        game,
        from === 0,
        users,
      ]);
      for (let start = 0; start < rows.length; start += ROWS_AT_ONCE)
        await manager.insert(RatingRow, rows.slice(start, start + ROWS_AT_ONCE));
      return 'done';
    });
  }
}
