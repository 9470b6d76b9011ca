import { range } from '@crumbtrail/engine';
import type { HappyHourEvent, HappyHourState } from '@crumbtrail/happy-hour';
import { Excerpt, type GlanceProps, SeatGrid, type TaleProps, useCast } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { Colleague } from './Colleague';
import { outlookFor } from './outlook';
import shared from './shared.module.css';
import { useStory, useTeller } from './story';
import { CardsInPlay } from './words';

export function Glance({ state, company }: GlanceProps<HappyHourState>): ReactNode {
  const cast = useCast({ ...company, seat: null });
  const outlook = outlookFor(state, null, null);
  return (
    <CardsInPlay value={state.cards}>
      <SeatGrid theme={shared.theme}>
        {range(state.seats).map((seat) => (
          <Colleague
            key={seat}
            {...{ state, seat, cast }}
            bill={outlook.billOf(seat)}
            isBot={company.isBot[seat] ?? false}
            showsHand
          />
        ))}
      </SeatGrid>
    </CardsInPlay>
  );
}

export function Tale(props: TaleProps<HappyHourState, HappyHourEvent>): ReactNode {
  return (
    <CardsInPlay value={props.state.cards}>
      <Lines {...props} />
    </CardsInPlay>
  );
}

function Lines({ events, company }: TaleProps<HappyHourState, HappyHourEvent>): ReactNode {
  return <Excerpt lines={useStory(events, useTeller(useCast(company)))} />;
}
