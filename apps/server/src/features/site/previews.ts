import { Injectable } from '@nestjs/common';
import { PlayerNames } from '../accounts/player-names';
import { MatchesService } from '../matches/matches.service';

export interface Preview {
  readonly title: string;
  readonly description: string;
}

const list = new Intl.ListFormat('en-GB');
const day = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** The preview that a chat program shows for a link. It is read as a spectator, so it reveals nothing of a private match. */
@Injectable()
export class Previews {
  constructor(
    private readonly matches: MatchesService,
    private readonly players: PlayerNames,
  ) {}

  /** It never says who won. */
  async ofReplay(matchId: string, query: Readonly<Record<string, unknown>>): Promise<Preview> {
    const { log } = await this.matches.current(null, matchId);
    const { seats, ranked } = log.header;
    const { player } = await this.players.lookUp(seats);
    const names = seats.map(player).map(({ name, bot }) => (bot ? null : name || 'someone'));
    const bots = names.filter((name) => name === null).length;
    const company = [
      ...names.filter((name) => name !== null),
      ...(bots > 0 ? [bots > 1 ? `${bots} bots` : 'a bot'] : []),
    ];

    const seq = wholeNumberIn(query.seq);
    const seat = wholeNumberIn(query.as);
    const when =
      seq === null || !log.isOver ? null : `from ${Math.round(100 * Math.min(seq / log.seq, 1))}% of the way in`;
    const eyes = seat !== null && seat < seats.length ? `as ${names[seat] ?? 'a bot'} saw it` : null;
    const how = [when, query.as === 'all' ? 'with all hands open' : eyes].filter((part) => part !== null).join(', ');
    const played = `A ${ranked ? 'ranked' : 'friendly'} match, played on ${day.format(log.commits[0]?.at)}.`;
    return {
      title: `${log.game.title}: ${list.format(company)}`,
      description: `${played} Watch the replay ${how || 'move by move'}.`,
    };
  }
}

function wholeNumberIn(value: unknown): number | null {
  return typeof value === 'string' && /^\d{1,9}$/.test(value) ? Number(value) : null;
}

export function withPreview(page: string, { title, description }: Preview): string {
  const tags = [
    `<meta property="og:site_name" content="Crumbtrail"/>`,
    `<meta property="og:type" content="website"/>`,
    `<meta property="og:title" content="${escape(title)}"/>`,
    `<meta property="og:description" content="${escape(description)}"/>`,
  ];
  // Functions, so that no `$` in a replacement is read as a pattern.
  return page
    .replace(/<title>.*?<\/title>/, () => `<title>${escape(title)}</title>`)
    .replace(/(?<=<meta name="description" content=")[^"]*/, () => escape(description))
    .replace('</head>', (end) => tags.join('') + end);
}

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
