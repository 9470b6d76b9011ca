import { quickHash } from '../../platform/tokens';
import { formatSentence, leagueTitle, tournamentTitle } from '../tournaments/tournament-wording';
import type { WebhookMessage } from '../webhook/deliveries';
import { NEWS_MS } from '../webhook/lifetimes';
import { plainText } from '../webhook/plain-text';
import { companyIn, linkTo, subjectIn, type Who, type WordedSite } from '../webhook/wording';
import { NEWS_PHRASES } from './news-phrases';
import type { Story } from './news.store';
import type { Step } from './podiums';

const MEDALS = { 1: '🥇', 2: '🥈', 3: '🥉' };

export interface Telling {
  readonly site: WordedSite;
  readonly whoIs: (userId: string) => Who;
  readonly now: number;
}

/** It names no player, and follows the tournament to its end. */
export function startMessage(story: Story, telling: Telling): WebhookMessage {
  const [{ tournamentId, status, round, rounds, openedAt }, { site, now }] = [story, telling];
  const say = NEWS_PHRASES[site.language];
  const title = titleOf(story, telling);
  const text =
    status === 'finished' || status === 'cancelled'
      ? say[status](title)
      : `${say.running(title)} ${formatSentence(story, site.language)}`;
  const invitation = status === 'finished' ? say.standings : round < rounds ? say.join : say.watch;
  return {
    key: `tournament ${tournamentId}`,
    content: status === 'cancelled' ? text : `${text}\n${linkTo(site, invitation, `/tournament/${tournamentId}`)}`,
    version: JSON.stringify([nameOf(story, telling), status, round < rounds]),
    // Where nothing can be edited, the podium says that it is over.
    stage: status === 'cancelled' ? 'cancelled' : 'started',
    isNews: status === 'running' && round === 1 && now - openedAt < NEWS_MS,
  };
}

/** A post of its own, since nobody is told of an edit. */
export function podiumMessage(story: Story, podium: readonly Step[], telling: Telling): WebhookMessage {
  const [{ tournamentId, isSeason, league, endedAt }, { site, whoIs, now }] = [story, telling];
  const [{ language }, say] = [site, NEWS_PHRASES[site.language]];
  const steps = podium.map(({ rank, userIds, more }) => ({ rank, who: userIds.map(whoIs), more }));
  const [top, title] = [steps[0], titleOf(story, telling)];
  const won = isSeason ? say.wonSeason : say.won;
  const lines = [
    top ? won(subjectIn(language, top.who, top.more), title, top.who.length) : say.nobodyWon(title),
    ...steps.map(({ rank, who, more }) => `${MEDALS[rank]} ${companyIn(language, who, more)}`),
    linkTo(site, say.standings, isSeason && league ? `/league/${league.id}` : `/tournament/${tournamentId}`),
  ];
  return {
    key: `${isSeason ? 'season' : 'podium'} ${tournamentId}`,
    content: lines.join('\n'),
    version: JSON.stringify([nameOf(story, telling), steps]),
    // Where nothing can be edited, a void that changes the podium is posted, and a new name is not.
    stage: quickHash(JSON.stringify(podium)),
    isNews: top !== undefined && now - (endedAt ?? 0) < NEWS_MS,
  };
}

/** The words of a banned organiser are withheld, as their name would be. */
function nameOf({ name, organiserId }: Story, { whoIs }: Telling): string {
  return whoIs(organiserId) === 'somebody' ? '' : name;
}

function titleOf(story: Story, telling: Telling): string {
  const title = story.isSeason ? leagueTitle : tournamentTitle;
  return plainText(title({ ...story, name: nameOf(story, telling) }, telling.site.language));
}
