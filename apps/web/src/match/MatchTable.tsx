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

interface MatchTableProps extends Omit<Chrome, 'settings' | 'rules' | 'banner'> {
  readonly match: LoadedMatch;
  readonly position: Position;
  readonly remarks: readonly Remark[];
  readonly controls: Controls;
  /** Buttons for the settings sheet. */
  readonly actions?: ReactNode;
}

/** One position on its game's own table. Live play and the replay both come through here. */
export function MatchTable({ match, position, remarks, controls, actions, ...chrome }: MatchTableProps): ReactNode {
  const game = tableFor(match.game);
  const company = useCompany(match, position.attendance);
  const ending = useEnding(match, position);
  const [muted] = useKeptIds('muted');
  const heard = useMemo(
    () => remarks.filter(({ seat }) => !muted.includes(match.players[seat]?.id ?? '')),
    [remarks, muted, match],
  );
  // While they are playing, only a ranked match elsewhere is worth covering the table for.
  const isPlaying = match.seat !== null && !chrome.footer;
  const banner = <MatchReminder counts={({ id, ranked }) => id !== match.id && (ranked || !isPlaying)} />;
  const settings = <Settings match={match} canPass={game.hasWindows && match.seat !== null} actions={actions} />;

  return (
    <>
      <Title page={chrome.caption} />
      <game.Table
        state={position.state}
        events={position.events}
        remarks={heard}
        {...{ company, controls, ending }}
        chrome={{ ...chrome, banner, settings, rules: <game.Rules /> }}
      />
    </>
  );
}
