import type { Fact, Suggestion } from '@crumbtrail/protocol';

/** Most important first: the server's own failures lead. */
export const BY_IMPORTANCE: readonly Fact['kind'][] = [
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

/** The policy in docs/moderating.md: uphold a server failure, and void only if it cost a player their command. */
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
