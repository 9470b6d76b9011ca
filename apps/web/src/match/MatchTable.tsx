import type { LoadedMatch, Position } from '@crumbtrail/client';
import { isPass } from '@crumbtrail/engine';
import type { Remark } from '@crumbtrail/protocol';
import { tableFor } from '@crumbtrail/table-catalog';
import { type Chrome, type Controls, type Hindsight, useKeptIds, useText } from '@crumbtrail/ui';
import { type ReactNode, useMemo } from 'react';
import { MeasureNotice } from '../session/MeasureNotice';
import { MatchReminder } from '../session/Reminders';
import { useSession } from '../session/session';
import { siteMessages } from '../site/messages';
import { Title } from '../site/Page';
import { useCompany } from './company';
import { MatchRules } from './MatchRules';
import { matchMessages } from './messages';
import { Settings } from './Settings';
import { useEnding } from './use-ending';
import { useNotices } from './use-notices';
import { useTurnCue } from './use-turn-cue';
import { useWakeLock } from './use-wake-lock';

interface MatchTableProps extends Omit<Chrome, 'settings' | 'rules' | 'banner' | 'notices'> {
  readonly match: LoadedMatch;
  readonly position: Position;
  readonly remarks: readonly Remark[];
  readonly controls: Controls;
  readonly hindsight?: Hindsight;
  /** True for a match that the server does not have, and must not be asked about. */
  readonly isLocal?: boolean;
  /** In place of the players' own. */
  readonly names?: readonly string[];
  /** Whether the viewer is here to play, so that only a ranked match elsewhere is worth covering the table for. */
  readonly isBusy?: boolean;
  /** Buttons for the settings sheet. */
  readonly actions?: ReactNode;
}

/** One position on its game's own table. Live play and the replay both come through here. */
export function MatchTable({
  match,
  position,
  remarks,
  controls,
  hindsight,
  isLocal = false,
  names,
  isBusy,
  actions,
  ...chrome
}: MatchTableProps): ReactNode {
  const game = tableFor(match.game);
  const company = useCompany(match, position.attendance, names);
  const ending = useEnding(match, position, isLocal);
  const [muted] = useKeptIds('muted');
  const heard = useMemo(
    () => remarks.filter(({ seat }) => !muted.includes(match.players[seat]?.id ?? '')),
    [remarks, muted, match],
  );
  const notices = useNotices(match, position);
  const banner = (
    <>
      <MeasureNotice onlyGrave={isBusy} />
      <MatchReminder onlyRanked={isBusy} />
    </>
  );
  const site = useText(siteMessages);
  const tag = useSession().site?.demo ? site('demo.tag') : undefined;
  const isPlaying = match.seat !== null && !hindsight;
  const settings = <Settings {...{ match, isPlaying, isLocal, actions }} />;
  const t = useText(matchMessages);
  const isCalled = useTurnCue(!isLocal && !chrome.footer && !controls.legal.every(isPass));
  useWakeLock(!ending && !hindsight);

  return (
    <>
      <Title page={isCalled ? t('yourTurn') : chrome.caption} />
      <data hidden value={position.seq} data-testid="seq" />
      <game.Table
        state={position.state}
        events={position.events}
        remarks={heard}
        {...{ company, controls, ending, hindsight }}
        chrome={{ ...chrome, tag, banner, notices, settings, rules: <MatchRules game={game} cards={match.cards} /> }}
      />
    </>
  );
}
