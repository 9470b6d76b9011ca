import type { LoadedMatch, Position } from '@crumbtrail/client';
import type { Remark } from '@crumbtrail/protocol';
import { tableFor } from '@crumbtrail/table-catalog';
import { type Chrome, type Controls, useKeptIds } from '@crumbtrail/ui';
import { type ReactNode, useMemo } from 'react';
import { MatchReminder } from '../session/Reminders';
import { Title } from '../site/Page';
import { useCompany } from './company';
import { Settings } from './Settings';
import { useEnding } from './use-ending';
import { useNotices } from './use-notices';

interface MatchTableProps extends Omit<Chrome, 'settings' | 'rules' | 'banner' | 'notices'> {
  readonly match: LoadedMatch;
  readonly position: Position;
  readonly remarks: readonly Remark[];
  readonly controls: Controls;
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
  isBusy,
  actions,
  ...chrome
}: MatchTableProps): ReactNode {
  const game = tableFor(match.game);
  const company = useCompany(match, position.attendance);
  const ending = useEnding(match, position);
  const [muted] = useKeptIds('muted');
  const heard = useMemo(
    () => remarks.filter(({ seat }) => !muted.includes(match.players[seat]?.id ?? '')),
    [remarks, muted, match],
  );
  const notices = useNotices(match, position);
  const banner = <MatchReminder onlyRanked={isBusy} />;
  const settings = <Settings match={match} canPass={game.hasWindows && match.seat !== null} actions={actions} />;

  return (
    <>
      <Title page={chrome.caption} />
      <game.Table
        state={position.state}
        events={position.events}
        remarks={heard}
        {...{ company, controls, ending }}
        chrome={{ ...chrome, banner, notices, settings, rules: <game.Rules /> }}
      />
    </>
  );
}
