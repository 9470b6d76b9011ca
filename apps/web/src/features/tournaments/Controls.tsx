import { hasEnded, hasRole, type League, type Tournament } from '@crumbtrail/protocol';
import { Button, Panel, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { type ApiMutation, useApiMutation } from '../../shared/api/use-api-mutation';
import { useSession } from '../../shared/session/session';
import { useTournamentWording } from '../../shared/tournaments/wording';
import { ConfirmedButton } from './ConfirmedButton';
import { tournamentMessages } from './messages';
import { TournamentError } from './TournamentError';

// What an organiser or a moderator can do.

export function TournamentControls({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText(tournamentMessages);
  const mutation = useApiMutation();
  const { id, stage, round, rounds, isHeld, league } = tournament;
  const params = { id };
  const next = round + 1;
  const { when } = useTournamentWording();
  // A league's next night can be started days early, as soon as the last has ended.
  const plan = league && next === 1 ? t('start.night', { when: when(tournament.startsAt) }) : '';
  return (
    <Controls
      subject={tournament}
      kind={league ? 'night' : 'tournament'}
      mutation={mutation}
      cancel={() => api('POST /tournaments/:id/cancel', { params })}
      namedTournamentId={id}
    >
      {stage === 'waiting' && (
        <ConfirmedButton
          key={next}
          label={t('start', { round: next })}
          question={`${t('start.question', { entrants: tournament.entrants })} ${plan}`}
          yes={t('start.yes')}
          mutation={mutation}
          task={() => api('POST /tournaments/:id/start', { params, body: { round: next } })}
        />
      )}
      {next <= rounds && (
        <Button
          isLocked={mutation.isPending}
          onPress={() => mutation.run(() => api(`${isHeld ? 'DELETE' : 'PUT'} /tournaments/:id/hold`, { params }))}
        >
          {t(isHeld ? 'release' : 'hold', { round: next })}
        </Button>
      )}
    </Controls>
  );
}

export function LeagueControls({ league }: { league: League }): ReactNode {
  const mutation = useApiMutation();
  return (
    <Controls
      subject={league}
      kind="league"
      mutation={mutation}
      cancel={() => api('POST /leagues/:id/cancel', { params: { id: league.id } })}
      namedTournamentId={league.nights[0]?.id}
    />
  );
}

interface ControlsProps {
  readonly subject: Tournament | League;
  readonly kind: 'tournament' | 'night' | 'league';
  readonly mutation: ApiMutation;
  readonly cancel: () => Promise<unknown>;
  /** A league's name is removed through any of its nights. */
  readonly namedTournamentId: string | undefined;
  /** For the organiser alone. */
  readonly children?: ReactNode;
}

function Controls({ subject, kind, mutation, cancel, namedTournamentId: id, children }: ControlsProps): ReactNode {
  const t = useText(tournamentMessages);
  const { user, presence } = useSession();
  const isOrganiser = user?.id === subject.organiser.id;
  const isModerator = hasRole(presence?.role ?? 'player', 'moderator');
  const mayCancel = (isOrganiser || isModerator) && !hasEnded(subject.status);
  const mayRemoveName = isModerator && subject.name !== '' && id !== undefined;
  if (!mayCancel && !mayRemoveName) return null;
  return (
    <Panel title={t(isOrganiser ? 'organising' : 'moderating')}>
      {isOrganiser && mayCancel && children}
      {mayCancel && (
        <ConfirmedButton
          label={t(`cancel.${kind}`)}
          question={t(`cancel.${kind}.question`)}
          yes={t('cancel.yes')}
          mutation={mutation}
          task={cancel}
        />
      )}
      {mayRemoveName && (
        <ConfirmedButton
          label={t('removeName')}
          question={t('removeName.question', { kind })}
          yes={t('removeName.yes')}
          mutation={mutation}
          task={() => api('DELETE /tournaments/:id/name', { params: { id } })}
        />
      )}
      <TournamentError error={mutation.error} />
    </Panel>
  );
}
