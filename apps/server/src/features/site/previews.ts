import { findNewestRules } from '@crumbtrail/catalog';
import type { MatchLog } from '@crumbtrail/match';
import { Injectable } from '@nestjs/common';
import { gameNamed } from '../../platform/games';
import { listIn } from '../../platform/languages';
import { Refused } from '../../platform/refused';
import { Settings } from '../../platform/settings';
import { AccountsService } from '../accounts/accounts.service';
import { PlayerNames } from '../accounts/player-names';
import { MatchesService } from '../matches/matches.service';
import { TablesService } from '../tables/tables.service';
import { Schedule } from '../tournaments/schedule';
import { type Preview, PREVIEW_PHRASES, type PreviewPhrases } from './preview-phrases';
import { leaguePreview, tournamentPreview } from './tournament-previews';

/** The preview that a chat program shows for a link. It is read as a stranger, so it reveals nothing private. */
@Injectable()
export class Previews {
  private readonly say: PreviewPhrases;

  constructor(
    private readonly matches: MatchesService,
    private readonly tables: TablesService,
    private readonly accounts: AccountsService,
    private readonly players: PlayerNames,
    private readonly schedule: Schedule,
    private readonly settings: Settings,
  ) {
    this.say = PREVIEW_PHRASES[settings.language];
  }

  /** For a page with no id, which is titled `exportedTitle` until its script runs. */
  ofPage(path: string, exportedTitle: string | null): Preview {
    const { say } = this;
    if (path === '/lobby/') return say.lobby;
    if (path === '/watch/') return say.watch;
    if (path === '/tournaments/') return say.tournaments;
    const lesson = findNewestRules(/^\/games\/([\w-]+)\/learn\/$/.exec(path)?.[1] ?? '');
    return { title: lesson ? say.learn(lesson.title) : exportedTitle, description: say.home };
  }

  /** A private table's key is in its link's fragment, which no chat program sends. */
  async ofTable(id: string): Promise<Preview> {
    const { say } = this;
    const table = await this.tables.read(null, id).catch(nullIfRefused);
    if (!table || table.visibility === 'private') return say.unknownTable;
    if (table.matchId) {
      const { log } = await this.matches.current(null, table.matchId);
      const description = say.match(log.header.ranked) + (log.isOver ? say.over : say.beingPlayed);
      return { title: this.titleOf(log, await this.namesIn(log)), description };
    }
    const game = gameNamed(table.game).title;
    const host = table.players[table.hostSeat ?? -1]?.name;
    const free = table.players.filter((player) => player === null).length;
    return {
      title: host ? say.invites(host, game) : say.tableFor(game),
      description: say.match(table.rated) + (free > 0 ? say.freeSeats(free, table.players.length) : say.full),
    };
  }

  /** It never says who won. */
  async ofReplay(matchId: string, query: Readonly<Record<string, unknown>>): Promise<Preview> {
    const { say } = this;
    const log = (await this.matches.current(null, matchId).catch(nullIfRefused))?.log;
    if (!log) return say.unknownMatch;
    const names = await this.namesIn(log);
    const [title, match] = [this.titleOf(log, names), say.match(log.header.ranked)];
    if (!log.isOver) return { title, description: match + say.beingPlayed };

    const seq = wholeNumberIn(query.seq);
    const seat = wholeNumberIn(query.as);
    const when = seq === null ? null : say.from(Math.round(100 * Math.min(seq / log.seq, 1)));
    const eyes = seat !== null && seat < names.length ? say.seenBy(names[seat] ?? say.bots(1)) : null;
    const how = [when, query.as === 'all' ? say.allHandsOpen : eyes].filter((part) => part !== null).join(', ');
    const played = match + say.playedOn(new Date(log.startedAt));
    return { title, description: `${played} ${say.watchReplay(how || say.moveByMove)}` };
  }

  async ofProfile(name: string): Promise<Preview | null> {
    const user = (await this.accounts.named(name))?.user;
    return user ? { title: user.name, description: this.say.profile(user.name) } : null;
  }

  async ofTournament(id: string): Promise<Preview | null> {
    const tournament = await this.schedule.tournament(id);
    return tournament && tournamentPreview(tournament, this.settings.language);
  }

  async ofLeague(id: string): Promise<Preview | null> {
    const league = await this.schedule.league(id);
    return league && leaguePreview(league, this.settings.language);
  }

  /** By seat, and null for a bot. */
  private async namesIn({ header: { seats } }: MatchLog): Promise<(string | null)[]> {
    const { player } = await this.players.lookUp(seats);
    return seats.map(player).map(({ name, bot }) => (bot ? null : name || this.say.someone));
  }

  private titleOf(log: MatchLog, names: readonly (string | null)[]): string {
    const people = names.filter((name) => name !== null);
    const bots = names.length > people.length ? [this.say.bots(names.length - people.length)] : [];
    return `${log.game.title}: ${listIn(this.settings.language, [...people, ...bots])}`;
  }
}

function nullIfRefused(error: unknown): null {
  if (error instanceof Refused) return null;
  throw error;
}

function wholeNumberIn(value: unknown): number | null {
  return typeof value === 'string' && /^\d{1,9}$/.test(value) ? Number(value) : null;
}
