import type { Dossier, DossierMatch } from '@crumbtrail/protocol';
import { Button, LinkButton, Note, Panel, Rows, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { apiMessages } from '../../shared/api/messages';
import { addresses } from '../../shared/navigation/addresses';
import { MoveBars } from '../audit/MoveTimes';
import { PaceText } from '../moderation/PaceText';
import { MatchOutcome } from '../players/History';
import styles from './Dossier.module.css';
import { dossierMessages } from './messages';

const SHOWN_AT_FIRST = 5;

/** A person's finished matches, with the time that they took over each move. */
export function Matches({ pace, matches }: Dossier): ReactNode {
  const t = useText(dossierMessages);
  const more = useText(apiMessages)('more');
  const [most, setMost] = useState(SHOWN_AT_FIRST);
  return (
    <Panel title={t('matches')}>
      <p>
        <PaceText pace={pace} />
      </p>
      {matches.length > 0 && (
        <Rows>
          {matches.slice(0, most).map((match) => (
            <li key={match.matchId}>
              <Match match={match} longestMs={Math.max(pace.longestMs, 1)} />
            </li>
          ))}
        </Rows>
      )}
      {matches.length > most && <Button onPress={() => setMost(Infinity)}>{more}</Button>}
      <Note>{t('matches.note')}</Note>
    </Panel>
  );
}

function Match({ match, longestMs }: { match: DossierMatch; longestMs: number }): ReactNode {
  const t = useText(dossierMessages);
  const { matchId } = match;
  const moves = match.moves ?? [];
  const longest = Math.max(0, ...moves.map(({ ms }) => ms)) / 1000;
  const timeouts = moves.filter(({ ranOut }) => ranOut).length;
  return (
    <div className={styles.row}>
      <div className={styles.match}>
        <MatchOutcome entry={match} />
        <LinkButton href={addresses.chain(matchId, 1)}>{t('matches.audit')}</LinkButton>
      </div>
      {moves.length > 0 && (
        <details>
          <summary>{t('matches.moves', { moves: moves.length, longest, timeouts })}</summary>
          <MoveBars {...{ matchId, moves, longestMs }} />
        </details>
      )}
    </div>
  );
}
