import { range } from '@crumbtrail/engine';
import type { PopcornEvent, PopcornState } from '@crumbtrail/popcorn';
import { type BoardSummaryProps, type EventListProps, Excerpt, SeatGrid, useSeatWording } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { CardsInPlay } from './card-words';
import { summary } from './info/summary';
import { SeatPanel } from './SeatPanel';
import { useStory } from './story';

export function BoardSummary({ state, seatNames }: BoardSummaryProps<PopcornState>): ReactNode {
  const wording = useSeatWording({ ...seatNames, seat: null });
  return (
    <CardsInPlay value={state.cards}>
      <SeatGrid theme={summary.theme}>
        {range(state.seats).map((seat) => (
          <SeatPanel key={seat} {...{ state, seat, seatNames, wording }} showsHand />
        ))}
      </SeatGrid>
    </CardsInPlay>
  );
}

export function EventList(props: EventListProps<PopcornState, PopcornEvent>): ReactNode {
  return (
    <CardsInPlay value={props.state.cards}>
      <Lines {...props} />
    </CardsInPlay>
  );
}

function Lines({ events, seatNames }: EventListProps<PopcornState, PopcornEvent>): ReactNode {
  return <Excerpt lines={useStory(events, useSeatWording(seatNames))} />;
}
