import {
  ACTIVITIES,
  type Online,
  ONLINE_LISTED,
  type OnlinePlayer,
  type OnlineQuery,
  tidyName,
} from '@crumbtrail/protocol';

const byName = new Intl.Collator('en');

/** Everyone who was online at one moment. */
export class Roster {
  /** The totals, and those who are likeliest to want a match. */
  readonly frame: Online;
  private readonly entries: readonly { readonly key: string; readonly player: OnlinePlayer }[];

  constructor(everyone: readonly OnlinePlayer[]) {
    const players = everyone.toSorted((a, b) => compare(a.name, b.name));
    const doing = (activity: OnlinePlayer['activity']): OnlinePlayer[] =>
      players.filter((player) => player.activity === activity);
    this.entries = players.map((player) => ({ key: keyOf(player.name), player }));
    this.frame = {
      players: ACTIVITIES.flatMap(doing).slice(0, ONLINE_LISTED.inFrame),
      count: players.length,
      waiting: doing('waiting').length,
      playing: doing('playing').length,
    };
  }

  /** By name alone, so that nobody moves from one page to another while a program reads them. */
  page({ name, search = '', after, limit = ONLINE_LISTED.inPage }: OnlineQuery): Online & { next: string | null } {
    const [whole, part] = [name === undefined ? null : keyOf(name), keyOf(search)];
    const found = this.entries.filter(({ key }) => (whole === null || key === whole) && key.includes(part));
    const start = after === undefined ? 0 : found.findLastIndex(({ player }) => compare(player.name, after) <= 0) + 1;
    const players = found.slice(start, start + limit).map(({ player }) => player);
    return { ...this.frame, players, next: found.length > start + limit ? (players.at(-1)?.name ?? null) : null };
  }
}

function keyOf(name: string): string {
  return tidyName(name).toLowerCase();
}

/** Two different names never tie, or a page could end between them. */
function compare(a: string, b: string): number {
  return byName.compare(a, b) || Number(a > b) - Number(a < b);
}
