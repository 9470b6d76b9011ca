import type { LoadedMatch, Position } from '@crumbtrail/client';
import type { Remark } from '@crumbtrail/protocol';
import { tableFor } from '@crumbtrail/table-catalog';
import type { Chrome, Controls } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { Title } from '../site/Page';
import { useCompany } from './company';
import { Settings } from './Settings';

interface MatchTableProps extends Omit<Chrome, 'settings' | 'rules'> {
  readonly match: LoadedMatch;
  readonly position: Position;
  readonly remarks: readonly Remark[];
  readonly controls: Controls;
}

/** One position on its game's own table. Live play and the replay both come through here. */
export function MatchTable({ match, position, remarks, controls, ...chrome }: MatchTableProps): ReactNode {
  const game = tableFor(match.game);
  const company = useCompany(match);
  return (
    <>
      <Title page={chrome.caption} />
      <game.Table
        state={position.state}
        events={position.events}
        remarks={remarks}
        company={company}
        controls={controls}
        chrome={{
          ...chrome,
          settings: <Settings match={match} canPass={game.hasWindows && match.seat !== null} />,
          rules: <game.Rules />,
        }}
      />
    </>
  );
}
