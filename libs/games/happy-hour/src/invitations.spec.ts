import { range } from '@crumbtrail/engine';
import { dealt, DRAWN, given, noHands, ofType } from '../test/given';

/** What follows a meal that seat 0 serves to everyone, and that kills the `doomed`. */
function afterDeathOf(doomed, invitations) {
  const boards = Object.fromEntries(doomed.map((seat) => [seat, { star: 9 }]));
  const match = given({ hands: noHands(5), boards, invitations, served: ['pimenta', 'pizza'] });
  const events = match.settle().filter(({ type }) => type !== 'CardsDrawn');
  return { match, events: events.slice(events.findIndex(({ type }) => type === 'TableCleared') + 1) };
}

const called = { type: 'LastRoundCalled' };
const withdrawn = (...seats) => ({ type: 'InvitationsWithdrawn', seats });
const drawn = (seat) => ({ type: 'InviterDrawn', seat });
const started = (inviter, guest) => ({ type: 'MealStarted', inviter, guest });
const ended = expect.objectContaining({ type: 'MatchEnded', by: 'last-round' });

describe('while nobody has died', () => {
  it('H25: each guest invites next, until the pile is shuffled again and its new bottom card invites', () => {
    const match = dealt(3, {
      invites: [
        [1, 2, 0],
        [0, 1, 2],
      ],
    });
    while (match.state.meal < 5) match.expire();
    expect(ofType(match.events, 'MealStarted')).toEqual([
      started(0, 1),
      started(1, 2),
      started(2, 0),
      started(2, 0),
      started(0, 1),
    ]);
    expect(match.luckUsed.slice(1)).toEqual([{ shuffle: range(3) }, { shuffle: range(3) }]);
  });

  it('H25: the guest invites next, and not the last to join', () => {
    expect(afterDeathOf([], [3, 1, 0]).events).toEqual([started(3, 1)]);
  });
});

describe('once anybody has died', () => {
  it.each([
    ['a living guest invites next', [0], [1, 2], [started(1, 2)]],
    ['the dead leave the pile first', [2, 4], [1, 2, 3, 4], [withdrawn(2, 4), started(1, 3)]],
    ['the top invitation replaces a dead guest', [1], [1, 4, 2], [drawn(4), started(4, 2)]],
    ['a dead seat cannot replace a dead guest', [1, 4], [1, 4, 3, 2], [withdrawn(4), drawn(3), started(3, 2)]],
    ['an empty pile is not reshuffled', [0], [1], [ended]],
    ['a pile of the dead names no guest', [2], [1, 2], [withdrawn(2), ended]],
    ['the last invitation has nobody to invite', [1], [1, 2], [drawn(2), ended]],
    ['a dead guest and an empty pile end the match', [1], [1], [ended]],
  ])('H26: %s', (_, doomed, invitations, expected) => {
    expect(afterDeathOf(doomed, invitations).events).toEqual([called, ...expected]);
  });

  it('H26: later meals without a death play out the pile too, and the last round is called once', () => {
    const { match } = afterDeathOf([0], [1, 2, 3]);
    expect(match.dine(DRAWN).at(-1)).toEqual(started(2, 3));
    expect(match.dine(DRAWN).at(-1)).toEqual(ended);
    expect(ofType(match.events, 'LastRoundCalled')).toHaveLength(1);
    expect(match.luckUsed).toEqual([]);
  });
});
