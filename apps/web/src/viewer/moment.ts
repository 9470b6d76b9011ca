import type { Seat, Viewer } from '@crumbtrail/engine';

/** Whose eyes a replay is seen through. With `all`, every hand is open. */
export type Vantage = Seat | 'spectator' | 'all';

/** A place in a replay, as a link names it. */
export interface Moment {
  readonly seq: number;
  readonly as: Vantage;
}

export function viewerOf(vantage: Vantage): Viewer {
  return vantage === 'all' ? 'referee' : vantage;
}

export function queryFor({ seq, as }: Moment): string {
  return `?seq=${seq}&as=${as}`;
}

/** Whatever cannot be read is left out. */
export function momentIn(query: string): Partial<Moment> {
  const fields = new URLSearchParams(query);
  const numberIn = (text: string | null): number | undefined =>
    /^\d{1,9}$/.test(text ?? '') ? Number(text) : undefined;
  const as = fields.get('as');
  return { seq: numberIn(fields.get('seq')), as: as === 'all' || as === 'spectator' ? as : numberIn(as) };
}
