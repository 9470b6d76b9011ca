import { cardOf, range } from '@crumbtrail/engine';
import type { Builder } from './deck';
import { resolveMove } from './effects';
import { leftOf, pendingMove, seatUnderAttack, type Thrown, topOfStack } from './state';
import { afterResolving, secondMove } from './turn';

/** P21: who is asked never depends on what they hold. */
export function openWindow(builder: Builder): void {
  const { state } = builder;
  const thrower = topOfStack(state).seat;
  const seats = range(state.seats).filter((seat) => seat !== thrower || seat === seatUnderAttack(state));
  builder.emit({ type: 'WindowOpened', seats });
}

/** P21: nobody reacted, so the top card resolves. */
export function closeWindow(builder: Builder): void {
  const { veto, defence } = builder.state;
  if (veto) return resolveVeto(builder, veto);
  if (defence) return resolveDefence(builder, defence);
  resolveMove(builder);
  if (!builder.state.move) afterResolving(builder);
}

/** P24. */
function resolveVeto(builder: Builder, veto: Thrown): void {
  const { defence } = builder.state;
  const { seat, card } = defence ?? pendingMove(builder.state);
  builder.emit({ type: defence ? 'DefenceStopped' : 'MoveStopped', seat, card, veto: veto.card });
  if (defence) openWindow(builder);
  else secondMove(builder);
}

/** P25. */
function resolveDefence(builder: Builder, defence: Thrown): void {
  if (cardOf(builder.state, defence.card).effect === 'extinguish') {
    builder.emit({ type: 'AttackExtinguished', ...defence, attack: pendingMove(builder.state).card });
    secondMove(builder);
  } else {
    builder.emit({ type: 'AttackDeflected', ...defence, target: leftOf(builder.state, defence.seat) });
    openWindow(builder);
  }
}
