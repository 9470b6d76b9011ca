import { hasEnded, type Tournament, type TournamentStanding } from '@crumbtrail/protocol';
import { Button, Note, Panel, Switch, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { usePersonName } from '../../shared/games/seat-names';
import { useSession } from '../../shared/session/session';
import { tournamentMessages } from './messages';
import { StandingsList } from './StandingsList';
import { TournamentError } from './TournamentError';

/** Before the start, who has entered. The organiser removes players here. */
export function TournamentStandings({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText(tournamentMessages);
  const nameOf = usePersonName();
  const { user } = useSession();
  const mutation = useApiMutation();
  const [isManaging, setManaging] = useState(false);
  const { id, round, status, standings, entrants, organiser } = tournament;
  const mayManage = user?.id === organiser.id && !hasEnded(status) && standings.length > 0;

  const factsOf = ({ matches, wins, entry }: TournamentStanding): string[] => [
    ...(entry === 'in' ? [] : [t(`entry.${entry}`)]),
    ...(matches > 0 ? [t('record', { matches, wins })] : []),
  ];
  const removalButton = (row: TournamentStanding): ReactNode => {
    const [method, key] = row.entry === 'removed' ? (['DELETE', 'letBack'] as const) : (['PUT', 'remove'] as const);
    const params = { id, user: row.id };
    return (
      row.id !== organiser.id && (
        <Button
          aria-label={`${t(key)}: ${nameOf(row)}`}
          isLocked={mutation.isPending}
          onPress={() => mutation.run(() => api(`${method} /tournaments/:id/removals/:user`, { params }))}
        >
          {t(key)}
        </Button>
      )
    );
  };

  return (
    <Panel title={round === 0 ? t('entrants', { entrants }) : t('standings')}>
      {mayManage && <Switch label={t('manage')} isOn={isManaging} onChange={setManaging} />}
      <TournamentError error={mutation.error} />
      {standings.length === 0 ? (
        <Note>{t(hasEnded(status) ? 'entrants.none' : 'entrants.empty')}</Note>
      ) : (
        <StandingsList
          rows={standings}
          isRanked={standings.some(({ matches }) => matches > 0)}
          factsOf={factsOf}
          actionOf={mayManage && isManaging ? removalButton : undefined}
        />
      )}
      <Note>{t('scoring')}</Note>
    </Panel>
  );
}
