import { range } from '@crumbtrail/engine';
import type { HappyHourEvent, HappyHourState } from '@crumbtrail/happy-hour';
import { type BoardSummaryProps, type EventListProps, Excerpt, SeatGrid, useSeatWording } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { previewFor } from './bill-preview';
import { CardsInPlay } from './card-words';
import { Colleague } from './Colleague';
import { summary } from './info/summary';
import { useStory, useStoryContext } from './story';

export function BoardSummary({ state, seatNames }: BoardSummaryProps<HappyHourState>): ReactNode {
  const wording = useSeatWording({ ...seatNames, seat: null });
  const preview = previewFor(state, null, null);
  return (
    <CardsInPlay value={state.cards}>
      <SeatGrid theme={summary.theme}>
        {range(state.seats).map((seat) => (
          <Colleague
            key={seat}
            {...{ state, seat, seatNames, wording }}
            bill={preview.billOf(seat)}

            showsHand
          />
        ))}
      </SeatGrid>
    </CardsInPlay>
  );
}

export function EventList(props: EventListProps<HappyHourState, HappyHourEvent>): ReactNode {
  return (
    <CardsInPlay value={props.state.cards}>
      <Lines {...props} />
    </CardsInPlay>
  );
}

function Lines({ events, seatNames }: EventListProps<HappyHourState, HappyHourEvent>): ReactNode {
  return <Excerpt lines={useStory(events, useStoryContext(useSeatWording(seatNames)))} />;
}
