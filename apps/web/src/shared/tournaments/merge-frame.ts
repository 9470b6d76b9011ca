import type { Tournament } from '@crumbtrail/protocol';

/** Whether a socket frame leaves out some of its tournament's rows. */
export function isCutShort({ standings, standingCount, tables, tableCount }: Tournament): boolean {
  return standings.length < standingCount || tables.length < tableCount;
}

/** The newer of a socket frame and a whole tournament. Rows that the frame leaves out are as they were last loaded. */
export function mergeFrame(frame: Tournament, whole: Tournament): Tournament {
  if (whole.now > frame.now) return whole;
  const leaders = new Set(frame.standings.map(({ id }) => id));
  const lastRank = frame.standings.at(-1)?.rank ?? 1;
  const rest = whole.standings
    .filter(({ id }) => !leaders.has(id))
    .map((row) => ({ ...row, rank: Math.max(row.rank, lastRank) }));
  const lastNumber = frame.tables.at(-1)?.number ?? 0;
  const laterTables = whole.round === frame.round ? whole.tables.filter(({ number }) => number > lastNumber) : [];
  return {
    ...frame,
    standings: frame.standings.length < frame.standingCount ? [...frame.standings, ...rest] : frame.standings,
    tables: frame.tables.length < frame.tableCount ? [...frame.tables, ...laterTables] : frame.tables,
  };
}
