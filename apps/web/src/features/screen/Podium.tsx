import type { LeagueStanding, Tournament, TournamentStanding } from '@crumbtrail/protocol';
import { onPodium } from '@crumbtrail/tournaments';
import { classes, Icon, PersonAvatar, uiArt, useText } from '@crumbtrail/ui';
import type { CSSProperties, ReactNode } from 'react';
import { Leaderboard } from './Leaders';
import { screenMessages } from './messages';
import { Announcement } from './Notices';
import scenes from './Scenes.module.css';
import styles from './Tournament.module.css';
import { useLeaders } from './use-leaders';
import { STANDINGS_ROWS } from './Waiting';

/** Ties can put more than three on it. */
const MAX_ON_PODIUM = 5;
/** More names than this would push the news out of the headline. */
const MAX_IN_HEADLINE = 3;

/** The end of a tournament or a league. */
export function Podium({ standings }: { standings: readonly (TournamentStanding | LeagueStanding)[] }): ReactNode {
  const t = useText(screenMessages);
  const leaders = useLeaders(standings);
  const placed = useLeaders(onPodium(standings));
  const winners = placed.filter(({ rank }) => rank === 1).map(({ name }) => name);
  const title = t(winners.length > MAX_IN_HEADLINE ? 'winners' : 'winner', {
    count: winners.length,
    names: t.list(winners),
  });
  if (placed.length === 0) return <Announcement icon={uiArt.winner} title={title} />;
  return (
    <div className={classes(scenes.split, styles.end)}>
      <section className={styles.podium}>
        <h2>{title}</h2>
        <ol>
          {placed.slice(0, MAX_ON_PODIUM).map(({ id, rank, name, avatar, score }) => (
            <li key={id} style={{ '--rank': rank } as CSSProperties} data-rank={rank}>
              {rank === 1 && <Icon name={uiArt.crown} />}
              <PersonAvatar avatar={avatar} />
              <b>{name}</b>
              <p>
                <strong>{rank}</strong> {score}
              </p>
            </li>
          ))}
        </ol>
      </section>
      <Leaderboard
        title={t('standings.final')}
        leaders={leaders.map((leader) => ({ ...leader, detail: undefined }))}
        rows={STANDINGS_ROWS}
      />
    </div>
  );
}

/** `by` is null for a league. */
export function Cancelled({ by }: { by: Tournament['endedBy'] }): ReactNode {
  const t = useText(screenMessages);
  const detail = t('cancelled.detail', { by: by === 'too-few' ? 'few' : (by ?? 'league') });
  return <Announcement icon={uiArt.banned} title={t('cancelled')} detail={detail} />;
}
