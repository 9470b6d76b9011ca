import { canonicalJson } from '@crumbtrail/engine';
import { popcorn } from '@crumbtrail/popcorn';
import { sampleMatches } from '@crumbtrail/testkit';
import { choicesFor } from './draft';

/** Every command that picking up this card can lead to. */
function reachable(next, legal) {
  if ('type' in next) return [next];
  const { confirm, targets, slots, takes } = choicesFor(next, legal);
  const taps = [confirm ?? [], ...targets.values(), ...slots.values(), ...takes.values()].flat();
  return taps.flatMap((tap) => reachable(tap, legal));
}

it.each([2, 6])('lets taps on cards reach every legal command, and no other, at %i seats', (seats) => {
  const types = new Set();
  for (const { after: state } of sampleMatches(popcorn, seats, 8).matches.flat()) {
    for (const seat of state.waiting) {
      const legal = popcorn.legal(state, seat);
      const rows = { hand: state.hands[seat], menu: state.menu, dig: state.dug };
      const drafts = Object.entries(rows).flatMap(([from, cards]) =>
        cards.map((card, index) => ({ from, card, index, slots: [] })),
      );
      // Drawing and passing have buttons of their own.
      const wanted = legal.filter(({ type }) => type !== 'draw' && type !== 'pass');
      expect(new Set(drafts.flatMap((draft) => reachable(draft, legal)).map(canonicalJson))).toEqual(
        new Set(wanted.map(canonicalJson)),
      );
      for (const { type } of wanted) types.add(type);
    }
  }
  expect([...types].sort()).toEqual(['counter', 'defend', 'discard', 'fuse', 'keep', 'play', 'veto']);
});
