import type { LeagueStanding, TournamentStanding } from '@crumbtrail/protocol';
import { onPodium, PODIUM_RANKS } from '@crumbtrail/tournaments';
import { Icon, Note, PersonAvatar, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { usePersonName } from '../../shared/games/seat-names';
import { PersonName } from '../people/PersonName';
import { tournamentMessages } from './messages';
import styles from './Podium.module.css';

const MOST_ON_A_STEP = 3;

/** The first three places. Those who share one share its step. */
export function Podium({ standings }: { standings: readonly (TournamentStanding | LeagueStanding)[] }): ReactNode {
  const t = useText(tournamentMessages);
  const nameOf = usePersonName();
  const placed = onPodium(standings);
  if (placed.length === 0) return <Note>{t('podium.empty')}</Note>;
  return (
    <ol className={styles.podium} aria-label={t('podium')}>
      {PODIUM_RANKS.map((rank) => {
        const people = placed.filter((row) => row.rank === rank);
        const named = people.slice(0, MOST_ON_A_STEP);
        const unnamed = people.length - MOST_ON_A_STEP;
        return (
          people[0] && (
            <li key={rank} data-rank={rank}>
              {rank === 1 && <Icon name={uiArt.crown} />}
              <div className={styles.faces}>
                {named.map(({ id, avatar }) => (
                  <PersonAvatar key={id} avatar={avatar} />
                ))}
              </div>
              {named.map((person) => (
                <b key={person.id} className={styles.name}>
                  <PersonName person={person}>{nameOf(person)}</PersonName>
                </b>
              ))}
              {unnamed > 0 && <small>{t('podium.more', { count: unnamed })}</small>}
              <p className={styles.step}>
                <strong>{rank}</strong> {t('points', { points: people[0].points })}
              </p>
            </li>
          )
        );
      })}
    </ol>
  );
}
