import { cardOf, type Chance, handOf, itemAt, known, type Refusal, type Seat, Unfolding } from '@crumbtrail/engine';
import { isDish } from './cards';
import { BORA, type HappyHourCommand } from './commands';
import { deal, type Story } from './evening';
import type { HappyHourEvent } from './events';
import { evolve } from './evolve';
import { answer, serve, serveNothing } from './ordering';
import { refusalOf } from './refusals';
import { revealChoices } from './settling';
import type { HappyHourState } from './state';

export function start(state: HappyHourState, chance: Chance): HappyHourEvent[] {
  const story = new Unfolding(state, chance, evolve);
  deal(story);
  return story.events;
}

export function decide(
  state: HappyHourState,
  seat: Seat,
  command: HappyHourCommand,
  chance: Chance,
): HappyHourEvent[] | Refusal {
  const refusal = refusalOf(state, seat, command);
  if (refusal) return refusal;
  const story = new Unfolding(state, chance, evolve);
  obey(story, seat, command);
  return story.events;
}

/** The state after a command that is known to be legal. */
export function after(state: HappyHourState, seat: Seat, command: HappyHourCommand, chance: Chance): HappyHourState {
  const story = new Unfolding(state, chance, evolve);
  obey(story, seat, command);
  return story.state;
}

/** H29. */
export function expire(state: HappyHourState, chance: Chance): HappyHourEvent[] {
  if (state.outcome) return [];
  const story = new Unfolding(state, chance, evolve);
  const seat = itemAt(state.waiting, 0);
  if (state.question === 'serve') {
    const hand = known(handOf(state, seat));
    const dish = hand.find((id) => isDish(cardOf(state, id)));
    obey(
      story,
      seat,
      dish === undefined ? { type: 'discard', card: itemAt(hand, 0) } : { type: 'serve', cards: [dish] },
    );
  } else if (state.question === 'answer') {
    answer(story, seat, BORA);
  } else {
    revealChoices(story);
  }
  return story.events;
}

function obey(story: Story, seat: Seat, command: HappyHourCommand): void {
  switch (command.type) {
    case 'serve':
      return serve(story, seat, command.cards);
    case 'discard':
      return serveNothing(story, seat, command.card);
    case 'answer':
      return answer(story, seat, command);
    case 'settle':
    case 'redraw':
      story.emit({ type: 'ChoiceMade', seat, choice: command });
      if (story.state.waiting.length === 0) revealChoices(story);
  }
}
