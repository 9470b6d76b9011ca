import type { Seat, Viewer } from '@crumbtrail/engine';

/** Whose view a replay shows. With `all`, every hand is open. */
export type Perspective = Seat | 'spectator' | 'all';

/** A place in a replay, as a link names it. */
export interface Moment {
  readonly seq: number;
  readonly as: Perspective;
  /** Whether the review runs. Without a `seq`, the replay opens on its findings. */
  readonly review?: boolean;
}

export function viewerOf(perspective: Perspective): Viewer {
  return perspective === 'all' ? 'referee' : perspective;
}

export function queryFor({ seq, as, review }: Partial<Moment>): string {
  const fields = Object.entries({ seq, as, review: review ? 1 : undefined });
  return `?${fields.flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`)).join('&')}`;
}

/** Parses a query string, and ignores invalid fields. */
export function momentIn(query: string): Partial<Moment> {
  const fields = new URLSearchParams(query);
  const numberIn = (text: string | null): number | undefined =>
    /^\d{1,9}$/.test(text ?? '') ? Number(text) : undefined;
  const as = fields.get('as');
  return {
    seq: numberIn(fields.get('seq')),
    as: as === 'all' || as === 'spectator' ? as : numberIn(as),
    review: fields.get('review') === '1' || undefined,
  };
}
