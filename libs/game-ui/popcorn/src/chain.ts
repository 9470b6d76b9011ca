import type { CardId, Seat } from '@crumbtrail/engine';
import type { PopcornEvent } from '@crumbtrail/popcorn';
import type { Logged } from '@crumbtrail/protocol';

export interface ChainLink {
  readonly seq: number;
  readonly role: 'move' | 'defence' | 'veto' | 'counter';
  readonly seat: Seat;
  readonly card: CardId;
  target?: Seat;
  fate?: 'vetoed' | 'countered' | 'extinguished' | 'fizzled';
}

const ROLES = {
  CardPlayed: 'move',
  FusionDeclared: 'move',
  DefenceRaised: 'defence',
  VetoThrown: 'veto',
  VetoCountered: 'counter',
} as const;

/** The latest move with every reaction to it. It stays on show after it has resolved, until the next move. */
export function latestChain(events: readonly Logged<PopcornEvent>[]): ChainLink[] {
  const start = events.findLastIndex(
    (event) => event.type === 'CardPlayed' || event.type === 'FusionDeclared' || ('move' in event && event.move === 1),
  );
  const chain: ChainLink[] = [];
  const mark = (role: ChainLink['role'], change: Partial<ChainLink>): void => {
    Object.assign(chain.findLast((link) => link.role === role) ?? {}, change);
  };

  for (const event of start < 0 ? [] : events.slice(start)) {
    switch (event.type) {
      case 'CardPlayed':
      case 'FusionDeclared':
      case 'DefenceRaised':
      case 'VetoThrown':
      case 'VetoCountered': {
        if (event.type === 'VetoCountered') mark('veto', { fate: 'countered' });
        const { seq, seat, card } = event;
        chain.push({ seq, seat, card, role: ROLES[event.type], target: 'target' in event ? event.target : undefined });
        break;
      }
      case 'DefenceStopped':
        mark('defence', { fate: 'vetoed' });
        break;
      case 'MoveStopped':
        mark('move', { fate: 'vetoed' });
        break;
      case 'AttackExtinguished':
        mark('move', { fate: 'extinguished' });
        break;
      case 'AttackDeflected':
        mark('move', { target: event.target });
        break;
      case 'CardSpent':
        if (events.some(({ type, seq }) => type === 'EffectFizzled' && seq === event.seq - 1))
          mark('move', { fate: 'fizzled' });
        break;
      default:
    }
  }
  return chain;
}
