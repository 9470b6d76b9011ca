import { gameInfo } from '@crumbtrail/game-ui';
import type { League, Tournament } from '@crumbtrail/protocol';
import { Icon, Link, Note, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { usePersonName } from '../../shared/games/seat-names';
import { addresses } from '../../shared/navigation/addresses';
import { tableSettingsMessages } from '../../shared/table-settings/messages';
import { paceOf } from '../../shared/table-settings/table-settings';
import { useTournamentWording } from '../../shared/tournaments/wording';
import { PersonName } from '../people/PersonName';
import { tournamentMessages } from './messages';
import styles from './Tournaments.module.css';

interface HeadingProps {
  readonly title: string;
  readonly format: Tournament | League;
  /** Goes on the organiser's line. */
  readonly children?: ReactNode;
}

/** A tournament's or a league's name, format and organiser. */
export function Heading({ title, format, children }: HeadingProps): ReactNode {
  const t = useText(tournamentMessages);
  const settings = useText(tableSettingsMessages);
  const { gameName } = useTournamentWording();
  const nameOf = usePersonName();
  const { game, rounds, rated, clock, organiser } = format;
  const pace = paceOf(clock);
  const terms = rated ? t('rated') : pace && t('pace', { pace: settings(`pace.${pace}`).toLowerCase() });
  return (
    <>
      <h1>
        <span>
          <Icon name={gameInfo(game).icon} className={styles.gameIcon} /> {title}
        </span>
      </h1>
      <Note>
        <Link href={addresses.rules(game)}>{gameName(game)}</Link> · {t('rounds', { rounds })}
        {terms && ` · ${terms}`}
      </Note>
      <Note>
        {children}
        {t('organiser')} <PersonName person={organiser}>{nameOf(organiser)}</PersonName>
      </Note>
    </>
  );
}
