import { range } from '@crumbtrail/engine';
import type { PopcornEvent, PopcornState } from '@crumbtrail/popcorn';
import { Excerpt, type GlanceProps, SeatGrid, type TaleProps, useCast } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { CardsInPlay } from './card-words';
import { SeatPanel } from './SeatPanel';
import shared from './shared.module.css';
import { useStory } from './story';

export function Glance({ state, company }: GlanceProps<PopcornState>): ReactNode {
  const cast = useCast({ ...company, seat: null });
  return (
    <CardsInPlay value={state.cards}>
      <SeatGrid theme={shared.theme}>
        {range(state.seats).map((seat) => (
          <SeatPanel key={seat} {...{ state, seat, cast }} isBot={company.isBot[seat] ?? false} showsHand />
        ))}
      </SeatGrid>
    </CardsInPlay>
  );
}

export function Tale(props: TaleProps<PopcornState, PopcornEvent>): ReactNode {
  return (
    <CardsInPlay value={props.state.cards}>
      <Lines {...props} />
    </CardsInPlay>
  );
}

function Lines({ events, company }: TaleProps<PopcornState, PopcornEvent>): ReactNode {
  return <Excerpt lines={useStory(events, useCast(company))} />;
}
