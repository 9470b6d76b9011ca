import type { Seat, Viewer } from '@crumbtrail/engine';

/** Whose view a replay shows. With `all`, every hand is open. */
export type Perspective = Seat | 'spectator' | 'all';

/** A place in a replay, as a link names it. */
export interface Moment {
  readonly seq: number;
  readonly as: Perspective;
}

export function viewerOf(perspective: Perspective): Viewer {
  return perspective === 'all' ? 'referee' : perspective;
}

export function queryFor({ seq, as }: Moment): string {
  return `?seq=${seq}&as=${as}`;
}

/** Parses a query string, and ignores invalid fields. */
export function momentIn(query: string): Partial<Moment> {
  const fields = new URLSearchParams(query);
  const numberIn = (text: string | null): number | undefined =>
    /^\d{1,9}$/.test(text ?? '') ? Number(text) : undefined;
  const as = fields.get('as');
  return { seq: numberIn(fields.get('seq')), as: as === 'all' || as === 'spectator' ? as : numberIn(as) };
}
