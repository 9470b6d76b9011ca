import { copiesOf, houseSetsOf } from '@crumbtrail/engine';
import { games } from './index';

/** The fields of a card that a fact from the book stands for. */
const fieldOf = (fact) => (fact === 'name' ? 'names' : fact);

describe.each(games)('the newest house set of $id', (game) => {
  const [first] = houseSetsOf(game);

  it('has as many cards as the first', () => {
    expect(copiesOf(game.houseCards)).toHaveLength(copiesOf(first).length);
  });

  it('keeps every fact that comes from the book', () => {
    const factsOf = (card) => [card.id, card.fromRulebook.map((fact) => [fact, card[fieldOf(fact)]])];
    expect(game.houseCards.map(factsOf)).toEqual(first.map(factsOf));
  });
});
