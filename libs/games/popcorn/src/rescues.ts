import type { Rescue, Seat } from '@crumbtrail/engine';
import type { PopcornEvent } from './events';

/** A veto of a card that was aimed at somebody else, or a counter that saved somebody else's card. */
export function rescues(events: readonly PopcornEvent[]): Rescue[] {
  const found: Rescue[] = [];
  let mover: Seat | undefined;
  let target: Seat | undefined;
  let defender: Seat | undefined;
  for (const [index, event] of events.entries()) {
    switch (event.type) {
      case 'CardPlayed':
      case 'FusionDeclared':
        [mover, target, defender] = [event.seat, event.target, undefined];
        break;
      case 'DefenceRaised':
        defender = event.seat;
        break;
      case 'AttackDeflected':
        [target, defender] = [event.target, undefined];
        break;
      case 'DefenceStopped':
        defender = undefined;
        break;
      case 'VetoThrown':
      case 'VetoCountered': {
        const saved =
          event.type === 'VetoCountered' ? (defender ?? mover) : defender === undefined ? target : undefined;
        if (saved !== undefined && saved !== event.seat) found.push({ index, by: event.seat, of: saved });
        break;
      }
      default:
    }
  }
  return found;
}
