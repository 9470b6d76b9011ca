import type { Fact, Suggestion } from '@crumbtrail/protocol';

/** Weightiest first. Our own faults lead. */
export const ORDER_OF_WEIGHT: readonly Fact['kind'][] = [
  'out-of-order',
  'slow-commit',
  'restart',
  'outage',
  'lost-race',
  'too-late',
  'illegal',
  'misaddressed',
  'no-attempt',
  'accepted',
];

/** The policy in docs/moderating.md: we answer for the server, and void only where it cost a player their command. */
export function suggestionFor(fact: Fact): Suggestion {
  switch (fact.kind) {
    case 'out-of-order':
      return { outcome: 'upheld', void: true };
    case 'slow-commit':
      return { outcome: 'upheld', void: fact.wasDecisive };
    case 'restart':
    case 'outage':
      return { outcome: 'upheld', void: false };
    case 'lost-race':
    case 'too-late':
    case 'illegal':
    case 'misaddressed':
    case 'no-attempt':
    case 'accepted':
      return { outcome: 'dismissed', void: false };
  }
}
