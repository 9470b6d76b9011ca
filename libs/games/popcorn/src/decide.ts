import { type Chance, handOf, itemAt, known, type Refusal, type Seat, Unfolding } from '@crumbtrail/engine';
import { closeWindow, openWindow } from './chain';
import type { Play, PopcornCommand } from './commands';
import type { Story } from './deck';
import type { PopcornEvent } from './events';
import { evolve } from './evolve';
import { refusalOf } from './refusals';
import { HAND_LIMIT, type PopcornState, topOfStack } from './state';
import { deal, discard, drawAsFirstMove, keep } from './turn';

export function start(state: PopcornState, chance: Chance): PopcornEvent[] {
  const story = new Unfolding(state, chance, evolve);
  deal(story);
  return story.events;
}

export function decide(
  state: PopcornState,
  seat: Seat,
  command: PopcornCommand,
  chance: Chance,
): PopcornEvent[] | Refusal {
  const refusal = refusalOf(state, seat, command);
  if (refusal) return refusal;
  const story = new Unfolding(state, chance, evolve);
  obey(story, seat, command);
  return story.events;
}

/** The state after a command that is known to be legal. */
export function after(state: PopcornState, seat: Seat, command: PopcornCommand, chance: Chance): PopcornState {
  const story = new Unfolding(state, chance, evolve);
  obey(story, seat, command);
  return story.state;
}

/** P31. */
export function expire(state: PopcornState, chance: Chance): PopcornEvent[] {
  if (state.outcome) return [];
  const story = new Unfolding(state, chance, evolve);
  if (state.question === 'move') drawAsFirstMove(story);
  else if (state.question === 'window') closeWindow(story);
  else if (state.question === 'keep') keep(story, itemAt(known(state.dug), 0));
  else discard(story, known(handOf(state, state.turn)).slice(0, -HAND_LIMIT));
  return story.events;
}

function obey(story: Story, seat: Seat, command: PopcornCommand): void {
  switch (command.type) {
    case 'draw':
      return drawAsFirstMove(story);
    case 'keep':
      return keep(story, command.card);
    case 'discard':
      return discard(story, [command.card]);
    case 'pass':
      story.emit({ type: 'SeatPassed', seat });
      if (story.state.waiting.length === 0) closeWindow(story);
      return;
    case 'play':
      story.emit(played(command, seat));
      break;
    case 'fuse': {
      const { fusion, ...choices } = command;
      story.emit({ ...choices, type: 'FusionDeclared', seat, card: fusion });
      break;
    }
    case 'defend':
      story.emit({ type: 'DefenceRaised', seat, card: command.card });
      break;
    case 'veto':
      story.emit({ type: 'VetoThrown', seat, card: command.card });
      break;
    case 'counter':
      story.emit({ type: 'VetoCountered', seat, card: command.card, veto: topOfStack(story.state).card });
      break;
  }
  openWindow(story);
}

/** Spelt out, since a spread would give the commonest move's event many shapes. */
function played({ card, target, slot, take }: Play, seat: Seat): PopcornEvent {
  if (target !== undefined) return { type: 'CardPlayed', card, target, seat };
  if (slot !== undefined) return { type: 'CardPlayed', card, slot, seat };
  return take === undefined ? { type: 'CardPlayed', card, seat } : { type: 'CardPlayed', card, take, seat };
}
