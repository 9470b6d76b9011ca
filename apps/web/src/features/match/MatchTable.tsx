import type { Position, Stop, Timeout } from '@crumbtrail/client';
import { isPass } from '@crumbtrail/engine';
import type { Remark } from '@crumbtrail/protocol';
import { Banks, type Chrome, type Controls, type Playback, useStoredIds, useText } from '@crumbtrail/ui';
import { type ReactNode, useMemo } from 'react';
import type { MatchWithUi } from '../../shared/games/match-with-ui';
import { useSeatNames } from '../../shared/games/seat-names';
import { useSession, useSiteName } from '../../shared/session/session';
import { shellMessages } from '../../shell/messages';
import { Title } from '../../shell/Page';
import { MeasureNotice } from '../../shell/reminders/MeasureNotice';
import { MatchReminder } from '../../shell/reminders/Reminders';
import { MatchRules } from './MatchRules';
import { matchMessages } from './messages';
import { Settings } from './Settings';
import { useEnding, useFinale } from './use-ending';
import { useNotices } from './use-notices';
import { useTurnBuzz, useTurnCue } from './use-turn-cue';
import { useWakeLock } from './use-wake-lock';

interface MatchTableProps extends Omit<Chrome, 'siteName' | 'settings' | 'rules' | 'banner' | 'notices' | 'finale'> {
  readonly match: MatchWithUi;
  readonly position: Position;
  /** In a replay: where the match ends. */
  readonly end?: Stop;
  readonly remarks: readonly Remark[];
  readonly timeouts?: readonly Timeout[];
  readonly controls: Controls;
  readonly playback?: Playback;
  /** True for a match that exists only in this browser, so that no request is made about it. */
  readonly isLocal?: boolean;
  /** Overrides the players' names. */
  readonly names?: readonly string[];
  /** Whether the viewer is playing. If so, only urgent measures and competitive matches get a reminder over the board. */
  readonly isBusy?: boolean;
  /** Buttons for the settings sheet. */
  readonly actions?: ReactNode;
  /** A button for the result. */
  readonly resultAction?: ReactNode;
}

/** Draws one position with its game's UI. Live play, spectating, replays and the tutorial all use it. */
export function MatchTable({
  match,
  position,
  end = position,
  remarks,
  timeouts = [],
  controls,
  playback,
  isLocal = false,
  names,
  isBusy,
  actions,
  resultAction,
  ...chrome
}: MatchTableProps): ReactNode {
  const seatNames = useSeatNames(match, position.attendance, names);
  const ending = useEnding(match, position, seatNames, isLocal, playback?.onSeek);
  const finale = useFinale(match, end, seatNames);
  const [muted] = useStoredIds('muted');
  const heard = useMemo(
    () => remarks.filter(({ seat }) => !muted.includes(match.players[seat]?.id ?? '')),
    [remarks, muted, match],
  );
  const notices = useNotices(match, position, timeouts);
  const banner = (
    <>
      <MeasureNotice isPlaying={isBusy} />
      <MatchReminder onlyCompetitive={isBusy} />
    </>
  );
  const site = useText(shellMessages);
  const siteName = useSiteName();
  const tag = useSession().site?.demo ? site('demo.tag') : undefined;
  const isPlaying = match.seat !== null && !playback;
  const settings = <Settings {...{ match, isPlaying, isLocal, actions }} />;
  const t = useText(matchMessages);
  const isCalled = useTurnCue(!isLocal && !chrome.footer && !controls.legal.every(isPass));
  useTurnBuzz(match.rules.status(position.state).kind === 'move' && controls.legal.length > 0);
  useWakeLock(!ending && !playback);

  return (
    <Banks value={controls.banks}>
      <Title page={isCalled ? t('yourTurn') : chrome.caption} isUrgent={isCalled} />
      <data hidden value={position.seq} data-testid="seq" />
      <match.ui.Table
        state={position.state}
        events={position.events}
        remarks={heard}
        {...{ seatNames, controls, playback }}
        ending={ending && { ...ending, action: resultAction }}
        chrome={{ ...chrome, siteName, tag, banner, notices, finale, settings, rules: <MatchRules match={match} /> }}
      />
    </Banks>
  );
}
