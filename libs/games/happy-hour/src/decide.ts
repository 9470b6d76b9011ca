import { cardOf, type Chance, EventBuilder, handOf, itemAt, known, type Refusal, type Seat } from '@crumbtrail/engine';
import { isDish } from './cards';
import { BORA, type HappyHourCommand } from './commands';
import type { HappyHourEvent } from './events';
import { evolve } from './evolve';
import { answer, serve, serveNothing } from './ordering';
import { revealChoices } from './paying';
import { refusalOf } from './refusals';
import { type Builder, deal } from './rounds';
import type { HappyHourState } from './state';

export function start(state: HappyHourState, chance: Chance): HappyHourEvent[] {
  const builder = new EventBuilder(state, chance, evolve);
  deal(builder);
  return builder.events;
}

export function decide(
  state: HappyHourState,
  seat: Seat,
  command: HappyHourCommand,
  chance: Chance,
): HappyHourEvent[] | Refusal {
  const refusal = refusalOf(state, seat, command);
  if (refusal) return refusal;
  const builder = new EventBuilder(state, chance, evolve);
  applyCommand(builder, seat, command);
  return builder.events;
}

/** The state after a command that is known to be legal. */
export function stateAfter(
  state: HappyHourState,
  seat: Seat,
  command: HappyHourCommand,
  chance: Chance,
): HappyHourState {
  const builder = new EventBuilder(state, chance, evolve);
  applyCommand(builder, seat, command);
  return builder.state;
}

/** H29. */
export function expire(state: HappyHourState, chance: Chance): HappyHourEvent[] {
  if (state.outcome) return [];
  const builder = new EventBuilder(state, chance, evolve);
  const seat = itemAt(state.waiting, 0);
  if (state.question === 'serve') {
    const hand = known(handOf(state, seat));
    const dish = hand.find((id) => isDish(cardOf(state, id)));
    applyCommand(
      builder,
      seat,
      dish === undefined ? { type: 'discard', card: itemAt(hand, 0) } : { type: 'serve', cards: [dish] },
    );
  } else if (state.question === 'answer') {
    answer(builder, seat, BORA);
  } else {
    revealChoices(builder);
  }
  return builder.events;
}

function applyCommand(builder: Builder, seat: Seat, command: HappyHourCommand): void {
  switch (command.type) {
    case 'serve':
      return serve(builder, seat, command.cards);
    case 'discard':
      return serveNothing(builder, seat, command.card);
    case 'answer':
      return answer(builder, seat, command);
    case 'settle':
    case 'redraw':
      builder.emit({ type: 'ChoiceMade', seat, choice: command });
      if (builder.state.waiting.length === 0) revealChoices(builder);
  }
}
