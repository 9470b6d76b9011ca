import type { Tournament } from '@crumbtrail/protocol';
import { onPodium } from '@crumbtrail/tournaments';
import { Icon, LinkButton, PromptBar, uiArt, useIsTappable, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../../shared/navigation/addresses';
import { useTournament } from '../../shared/tournaments/use-tournament';
import { useCountdown } from '../../shell/reminders/ReadyDialog';
import { matchMessages } from '../match/messages';
import { tournamentMessages } from './messages';
import { useAwakeForRounds } from './use-awake-for-rounds';
import { useOwnStanding } from './use-own-place';

/** As many as fit beside the way to the standings, which lists them all. */
const TABLES_OFFERED = 2;

/** In place of the prompt once a tournament's match is over: where the viewer stands, and what there is to watch. */
export function AfterRoundBar({ tournamentId, matchId }: { tournamentId: string; matchId: string }): ReactNode {
  const t = useText(tournamentMessages);
  const over = useText(matchMessages)('over');
  const isTappable = useIsTappable();
  const { tournament } = useTournament(tournamentId);
  const own = useOwnStanding(tournament);
  const live = tournament?.tables.filter((table) => table.matchId && table.matchId !== matchId && !table.isOver) ?? [];
  const countdown = useCountdown(tournament?.until ?? 0, tournament?.breakMs ?? 0);
  const isBreak = tournament?.stage === 'waiting' && !tournament.isHeld && tournament.breakMs > 0;
  useAwakeForRounds(tournament);

  const whatNext = ({ status, stage, round, rounds, isHeld }: Tournament): string => {
    if (live.length > 0) return t('after.live', { count: live.length });
    if (stage === null) return t(status === 'finished' ? 'after.finished' : 'after.cancelled');
    if (stage !== 'waiting') return t('round.of', { round, rounds });
    return t(isHeld ? 'after.held' : 'after.break', { round: round + 1, rounds });
  };
  return (
    <PromptBar
      title={own?.matches ? t('after.own', { rank: own.rank, points: own.points }) : over}
      detail={tournament && whatNext(tournament)}
      countdown={isBreak ? countdown : null}
    >
      {isTappable && (
        <>
          {live.length < TABLES_OFFERED && <LinkButton href={addresses.replay(matchId)}>{t('replay')}</LinkButton>}
          {live.slice(0, TABLES_OFFERED).map(({ id, number }) => (
            <LinkButton key={id} tone="blue" href={addresses.table(id)}>
              <Icon name={uiArt.watching} /> {t('watch.table', { number })}
            </LinkButton>
          ))}
          <LinkButton tone="gold" href={addresses.tournament(tournamentId)}>
            {t(tournament?.status === 'finished' && onPodium(tournament.standings).length > 0 ? 'podium' : 'standings')}
          </LinkButton>
        </>
      )}
    </PromptBar>
  );
}
