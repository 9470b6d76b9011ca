import type { ArchiveFilter } from '@crumbtrail/protocol';

export const KINDS = ['any', 'ranked', 'friendly'] as const;

/** The archive's search form. Dates are `YYYY-MM-DD`, and an empty field means no filter. */
export interface Search {
  readonly player: string;
  readonly game: string;
  readonly kind: (typeof KINDS)[number];
  readonly from: string;
  readonly to: string;
}

export const ANYTHING: Search = { player: '', game: '', kind: 'any', from: '', to: '' };

/** Parses a query string, and ignores invalid fields. */
export function searchIn(query: string, games: readonly string[]): Search {
  const fields = new URLSearchParams(query);
  const dayIn = (name: string): string => {
    const day = fields.get(name) ?? '';
    return startOf(day) === undefined ? '' : day;
  };
  return {
    player: fields.get('player') ?? '',
    game: games.find((game) => game === fields.get('game')) ?? '',
    kind: KINDS.find((kind) => kind === fields.get('kind')) ?? 'any',
    from: dayIn('from'),
    to: dayIn('to'),
  };
}

export function queryFor(search: Search): string {
  const fields = Object.entries({ ...search, kind: search.kind === 'any' ? '' : search.kind });
  const query = new URLSearchParams(fields.filter(([, value]) => value !== '')).toString();
  return query && `?${query}`;
}

/** Dates are in the visitor's time zone, and both ends are inclusive. */
export function filterFor({ player, game, kind, from, to }: Search): ArchiveFilter {
  return {
    player: player.trim() || undefined,
    game: game || undefined,
    ranked: kind === 'any' ? undefined : kind === 'ranked',
    from: startOf(from),
    to: startOf(to, 1),
  };
}

function startOf(day: string, daysLater = 0): number | undefined {
  const date = new Date(`${day}T00:00`);
  const time = date.setDate(date.getDate() + daysLater);
  // A half-typed year is before 1970, so the time is clamped to 0.
  return /^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(time) ? Math.max(time, 0) : undefined;
}
