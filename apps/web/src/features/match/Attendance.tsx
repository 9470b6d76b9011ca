import type { Seat } from '@crumbtrail/engine';
import type { Departure, MatchInfo } from '@crumbtrail/protocol';
import { Button, Confirm, LinkButton, PromptBar, TAP_GUARD_MS, useIsTappable, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine, useErrorText } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { usePlayerNames } from '../../shared/games/seat-names';
import { addresses } from '../../shared/navigation/addresses';
import { matchMessages } from './messages';

// Leaving, coming back and pausing.

/** Resigning needs confirmation, except for a player who is already out of the game. */
export function LeaveButton({
  match: { id, ranked, players, tournamentId },
  isOut,
}: {
  match: MatchInfo;
  isOut: boolean;
}): ReactNode {
  const t = useText(matchMessages);
  const mutation = useApiMutation();
  const [isSure, setSure] = useState(false);
  const isAlone = players.filter(({ bot }) => !bot).length === 1;
  const kind = ranked ? 'ranked' : isAlone ? 'alone' : tournamentId ? 'tournament' : 'friendly';
  const cost = tournamentId && kind !== 'tournament' ? ` ${t('resign.noPoints')}` : '';
  const leave = (): void => mutation.run(() => api('POST /matches/:id/leave', { params: { id } }));
  if (!isSure && !isOut) return <Button onPress={() => setSure(true)}>{t('resign')}</Button>;
  return (
    <>
      {isOut ? (
        <Button isLocked={mutation.isPending} onPress={leave}>
          {t('go')}
        </Button>
      ) : (
        <Confirm
          question={t(`resign.${kind}`) + cost}
          yes={t('resign.confirm')}
          no={t('resign.cancel')}
          isLocked={mutation.isPending}
          onYes={leave}
          onNo={() => setSure(false)}
        />
      )}
      <ErrorLine error={mutation.error} />
    </>
  );
}

export function PauseButton({ match }: { match: MatchInfo }): ReactNode {
  const mutation = useApiMutation();
  return (
    <>
      <Button onPress={() => mutation.run(() => api('POST /matches/:id/pause', { params: { id: match.id } }))}>
        {useText(matchMessages)('pause')}
      </Button>
      <ErrorLine error={mutation.error} />
    </>
  );
}

export function PausedBar({ match, by }: { match: MatchInfo; by: Seat }): ReactNode {
  const t = useText(matchMessages);
  const name = usePlayerNames(match.players)[by] ?? '';
  const detail = t('paused.detail', { name, me: by === match.seat ? 'yes' : 'no' });
  return (
    <AttendanceBar title={t('paused')} detail={detail} match={match} offer={match.seat === null ? null : 'resume'} />
  );
}

/** In place of the prompt, for a player whose seat a bot has taken. */
export function BotTookSeatBar({ match, departure }: { match: MatchInfo; departure: Departure }): ReactNode {
  const t = useText(matchMessages);
  const { ranked, tournamentId } = match;
  const kind = departure === 'out' ? 'blameless' : ranked ? 'ranked' : 'friendly';
  const detail = t(tournamentId ? `left.${kind}.tournament` : `left.${kind}`);
  return (
    <AttendanceBar
      title={t(`left.${departure}`)}
      detail={detail}
      match={match}
      offer={ranked || departure === 'out' ? null : 'return'}
    >
      {tournamentId ? (
        <StandingsLink tournamentId={tournamentId} />
      ) : (
        <LinkButton href={addresses.lobby}>{t('lobby')}</LinkButton>
      )}
    </AttendanceBar>
  );
}

export function StandingsLink({ tournamentId }: { tournamentId: string }): ReactNode {
  return <LinkButton href={addresses.tournament(tournamentId)}>{useText(matchMessages)('standings')}</LinkButton>;
}

interface AttendanceBarProps {
  readonly title: string;
  readonly detail: string;
  readonly match: MatchInfo;
  readonly offer: 'resume' | 'return' | null;
  readonly children?: ReactNode;
}

function AttendanceBar({ title, detail, match, offer, children }: AttendanceBarProps): ReactNode {
  const t = useText(matchMessages);

  const mutation = useApiMutation();
  const isTappable = useIsTappable(TAP_GUARD_MS);
  return (
    <PromptBar title={title} detail={useErrorText(mutation.error) ?? detail} isAsking={offer !== null}>
      {isTappable && children}
      {isTappable && offer && (
        <Button
          tone="gold"
          isLocked={mutation.isPending}
          onPress={() => mutation.run(() => api(`POST /matches/:id/${offer}`, { params: { id: match.id } }))}
        >
          {t(offer)}
        </Button>
      )}
    </PromptBar>
  );
}
