import type { TeamingSide } from '@crumbtrail/protocol';
import { Link, Note, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { usePersonName } from '../../shared/games/seat-names';
import { addresses } from '../../shared/navigation/addresses';
import { queryFor } from '../../shared/navigation/moment';
import { teamingMessages } from './messages';
import styles from './Teaming.module.css';
import { type People, useTeaming } from './use-teaming';

/** How each of a pair treats the other, beside how they treat everyone else. It goes under their finding. */
export function TeamingDetails({ people }: { people: People }): ReactNode {
  const t = useText(teamingMessages);
  const { matches = 0, reviewed = 0, evidence } = useTeaming(people).data ?? {};
  const [one = '', other = ''] = people.map(usePersonName());
  if (!evidence) return null;
  const { finding, score, suspectScore, sides } = evidence;
  return (
    <>
      {reviewed < matches && <Note>{t('unreadable', { count: matches - reviewed })}</Note>}
      {reviewed > 0 && (
        <div className={styles.sides}>
          <Side side={sides[0]} own={one} partner={other} />
          <Side side={sides[1]} own={other} partner={one} />
        </div>
      )}
      {finding !== 'too-few' && <Note>{t('score', { score, suspectScore })}</Note>}
      <Note>{t('caution')}</Note>
    </>
  );
}

function Side({ side, own, partner }: { side: TeamingSide; own: string; partner: string }): ReactNode {
  const t = useText(teamingMessages);
  const { gain, counts, moments } = side;
  return (
    <section className={styles.side}>
      <table>
        <caption>{t('side', { own })}</caption>
        <thead>
          <tr>
            <td />
            <th scope="col">{partner}</th>
            <th scope="col">{t('others')}</th>
          </tr>
        </thead>
        <tbody>
          {counts.map((row) => (
            <tr key={row.act}>
              <th scope="row">{t(`act.${row.act}`)}</th>
              <Count {...row.partner} />
              <Count {...row.others} />
            </tr>
          ))}
          <tr>
            <th scope="row">{t('gain')}</th>
            <td>{t('points', { points: points(gain.partner) })}</td>
            <td>{t('points', { points: points(gain.others) })}</td>
          </tr>
        </tbody>
      </table>
      {moments.length > 0 && (
        <ul aria-label={t('moments', { own, partner })}>
          {moments.map(({ matchId, startedAt, seat, seq, cost, gain: given }) => (
            <li key={`${matchId} ${seq}`}>
              <Link href={addresses.replay(matchId) + queryFor({ seq, as: seat, review: true })} target="_blank">
                {t('moment', { cost: points(cost), gain: points(given), partner, at: startedAt })}
              </Link>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function Count({ taken, chances }: TeamingSide['counts'][number]['partner']): ReactNode {
  const t = useText(teamingMessages);
  return (
    <td>
      {t('count', { taken, chances })}
      <span className={styles.bar} style={{ backgroundSize: `${(100 * taken) / Math.max(1, chances)}% 100%` }} />
    </td>
  );
}

function points(share: number): number {
  // Adding 0 turns -0 into 0, which would otherwise be shown with its sign.
  return Math.round(100 * share) + 0;
}
