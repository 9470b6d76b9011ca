import type { PopcornEvent } from './events';

/** A move is stopped, or it stands, perhaps at another target. */
export function fateOfMove(events: readonly PopcornEvent[]): string {
  if (events.some(({ type }) => type === 'MoveStopped' || type === 'AttackExtinguished')) return 'stopped';
  const deflection = events.findLast((event) => event.type === 'AttackDeflected');
  return deflection ? `deflected to ${deflection.target}` : 'stood';
}
