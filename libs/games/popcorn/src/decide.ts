import { type Chance, EventBuilder, handOf, itemAt, known, type Refusal, type Seat } from '@crumbtrail/engine';
import { closeWindow, openWindow } from './chain';
import type { Play, PopcornCommand } from './commands';
import type { Builder } from './deck';
import type { PopcornEvent } from './events';
import { evolve } from './evolve';
import { refusalOf } from './refusals';
import { HAND_LIMIT, type PopcornState, topOfStack } from './state';
import { deal, discard, drawAsFirstMove, keep } from './turn';

export function start(state: PopcornState, chance: Chance): PopcornEvent[] {
  const builder = new EventBuilder(state, chance, evolve);
  deal(builder);
  return builder.events;
}

export function decide(
  state: PopcornState,
  seat: Seat,
  command: PopcornCommand,
  chance: Chance,
): PopcornEvent[] | Refusal {
  const refusal = refusalOf(state, seat, command);
  if (refusal) return refusal;
  const builder = new EventBuilder(state, chance, evolve);
  applyCommand(builder, seat, command);
  return builder.events;
}

/** The state after a command that is known to be legal. */
export function stateAfter(state: PopcornState, seat: Seat, command: PopcornCommand, chance: Chance): PopcornState {
  const builder = new EventBuilder(state, chance, evolve);
  applyCommand(builder, seat, command);
  return builder.state;
}

/** P31. */
export function expire(state: PopcornState, chance: Chance): PopcornEvent[] {
  if (state.outcome) return [];
  const builder = new EventBuilder(state, chance, evolve);
  if (state.question === 'move') drawAsFirstMove(builder);
  else if (state.question === 'window') closeWindow(builder);
  else if (state.question === 'keep') keep(builder, itemAt(known(state.dug), 0));
  else discard(builder, known(handOf(state, state.turn)).slice(0, -HAND_LIMIT));
  return builder.events;
}

function applyCommand(builder: Builder, seat: Seat, command: PopcornCommand): void {
  switch (command.type) {
    case 'draw':
      return drawAsFirstMove(builder);
    case 'keep':
      return keep(builder, command.card);
    case 'discard':
      return discard(builder, [command.card]);
    case 'pass':
      builder.emit({ type: 'SeatPassed', seat });
      if (builder.state.waiting.length === 0) closeWindow(builder);
      return;
    case 'play':
      builder.emit(played(command, seat));
      break;
    case 'fuse': {
      const { fusion, ...choices } = command;
      builder.emit({ ...choices, type: 'FusionDeclared', seat, card: fusion });
      break;
    }
    case 'defend':
      builder.emit({ type: 'DefenceRaised', seat, card: command.card });
      break;
    case 'veto':
      builder.emit({ type: 'VetoThrown', seat, card: command.card });
      break;
    case 'counter':
      builder.emit({ type: 'VetoCountered', seat, card: command.card, veto: topOfStack(builder.state).card });
      break;
  }
  openWindow(builder);
}

/** Written out in full, since a spread would give the commonest event many hidden classes in V8. */
function played({ card, target, slot, take }: Play, seat: Seat): PopcornEvent {
  if (target !== undefined) return { type: 'CardPlayed', card, target, seat };
  if (slot !== undefined) return { type: 'CardPlayed', card, slot, seat };
  return take === undefined ? { type: 'CardPlayed', card, seat } : { type: 'CardPlayed', card, take, seat };
}
