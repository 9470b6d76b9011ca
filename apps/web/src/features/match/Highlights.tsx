import { type Position, Timeline } from '@crumbtrail/client';
import type { CardId, Seat } from '@crumbtrail/engine';
import { isCompetitive, isLeaver } from '@crumbtrail/protocol';
import {
  type Highlight,
  type Highlights as GameHighlights,
  Icon,
  Link,
  type SeatNames,
  uiArt,
  useSeatWording,
  useText,
} from '@crumbtrail/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import type { MatchWithUi } from '../../shared/games/match-with-ui';
import { addresses } from '../../shared/navigation/addresses';
import { queryFor } from '../../shared/navigation/moment';
import { highlightLines } from './highlight-lines';
import styles from './Highlights.module.css';
import { useChainName } from './use-chain-name';

interface HighlightsProps {
  readonly match: MatchWithUi;
  readonly end: Position;
  readonly winners: readonly Seat[];
  readonly seatNames: SeatNames;
  /** A match that exists only in this browser has no replay to link to. */
  readonly isLocal: boolean;
  readonly onSeek?: (seq: number) => void;
}

/** A finished match's story in up to three lines, each of which opens the replay there. */
export function Highlights(props: HighlightsProps): ReactNode {
  const { ui } = props.match;
  const { data } = useQuery({
    queryKey: ['highlights', ui.id],
    queryFn: () => ui.loadHighlights(),
    staleTime: 'static',
  });
  return data && <Lines highlights={data} {...props} />;
}

function Lines({
  highlights,
  match,
  end,
  winners,
  seatNames,
  isLocal,
  onSeek,
}: HighlightsProps & { highlights: GameHighlights }): ReactNode {
  const t = useText(highlights.text);
  const wording = useSeatWording(seatNames);
  const { events } = end;
  const chainAt = useChainName(match, events);
  const seen = useMemo(() => new Timeline(match, events, 'spectator'), [match, events]);
  const leavers = isCompetitive(match) ? end.attendance.departures.map(isLeaver) : [];
  const lines = highlightLines(highlights, { stops: seen.stops, events: seen.events, winners }, leavers);
  if (lines.length === 0) return null;

  const nameOf = (card: CardId): string => match.cards.find(({ id }) => id === card)?.names[t.locale] ?? card;
  const wordsOf = ({ message, seat, target, cards = [], values }: Highlight): ReactNode =>
    t.rich(message, { ...wording.about(seat, target), cards: t.list(cards.map(nameOf)), ...values });

  return (
    <div className={styles.lines}>
      {lines.map((line) => {
        const { kind, seq, icon } = line;
        const content = (
          <>
            <Icon name={icon} />
            <span>
              <small>
                {t(kind)} · {chainAt(seq)}
              </small>{' '}
              {wordsOf(line)}
            </span>
            {(onSeek ?? !isLocal) && <Icon name={uiArt.transport.play} />}
          </>
        );
        return onSeek ? (
          <button key={kind} type="button" onClick={() => onSeek(seq)}>
            {content}
          </button>
        ) : isLocal ? (
          <div key={kind}>{content}</div>
        ) : (
          <Link key={kind} href={addresses.replay(match.id) + queryFor({ seq, as: match.seat ?? 'all' })}>
            {content}
          </Link>
        );
      })}
    </div>
  );
}
