import { cardOf, range } from '@crumbtrail/engine';
import type { Story } from './deck';
import { resolveMove } from './effects';
import { leftOf, pendingMove, seatUnderAttack, type Thrown, topOfStack } from './state';
import { afterResolving, secondMove } from './turn';

/** P21: who is asked never depends on what they hold. */
export function openWindow(story: Story): void {
  const { state } = story;
  const thrower = topOfStack(state).seat;
  const seats = range(state.seats).filter((seat) => seat !== thrower || seat === seatUnderAttack(state));
  story.emit({ type: 'WindowOpened', seats });
}

/** P21: nobody reacted, so the top card resolves. */
export function closeWindow(story: Story): void {
  const { veto, defence } = story.state;
  if (veto) return resolveVeto(story, veto);
  if (defence) return resolveDefence(story, defence);
  resolveMove(story);
  if (!story.state.move) afterResolving(story);
}

/** P24. */
function resolveVeto(story: Story, veto: Thrown): void {
  const { defence } = story.state;
  const { seat, card } = defence ?? pendingMove(story.state);
  story.emit({ type: defence ? 'DefenceStopped' : 'MoveStopped', seat, card, veto: veto.card });
  if (defence) openWindow(story);
  else secondMove(story);
}

/** P25. */
function resolveDefence(story: Story, defence: Thrown): void {
  if (cardOf(story.state, defence.card).effect === 'extinguish') {
    story.emit({ type: 'AttackExtinguished', ...defence, attack: pendingMove(story.state).card });
    secondMove(story);
  } else {
    story.emit({ type: 'AttackDeflected', ...defence, target: leftOf(story.state, defence.seat) });
    openWindow(story);
  }
}
