import { findNewestRules } from '@crumbtrail/catalog';

const MAX_DEALS = 2000;
const UNHURRIED = { moveMs: null, windowMs: null };

/** A game's cards, and a way to get the hands that a test needs. */
export function dealsOf(game) {
  const cardNamed = (id) => findNewestRules(game).houseCards.find((card) => card.id === id);
  return {
    cardNamed,
    ofKind: (kind, hand) => hand.find((id) => cardNamed(id).kind === kind),

    /** Finds a card among the viewer's own by its id. */
    inHand: (page, id) =>
      page
        .getByRole('list')
        .getByRole('button')
        .filter({ has: page.getByText(cardNamed(id).names.en, { exact: true }) })
        .last(),

    /**
     * Nobody can choose the cards, so this deals until they suit. `suits` gets the hands from the first mover's leftwards,
     * and the players come back in that order.
     */
    async dealUntil(guests, suits, clock = UNHURRIED) {
      const [host, ...others] = guests;
      for (let deal = 0; deal < MAX_DEALS; deal++) {
        let table = await host.api.createTable({ game, seats: guests.length, clock });
        for (const guest of others) table = await guest.api.sit(table.id);
        const { matchId } = table;
        const views = await Promise.all(guests.map((guest) => guest.view(matchId)));
        const seated = guests.map((guest, seat) => ({
          ...guest,
          seat,
          hand: views[seat].summary.hands[seat],
          send: (command) => guest.send(matchId, command),
          view: () => guest.view(matchId),
        }));
        const [first] = views[0].summary.waiting;
        const players = [...seated.slice(first), ...seated.slice(0, first)];
        if (suits(...players.map(({ hand }) => hand))) return { address: `/table/${table.id}`, matchId, players };
      }
      throw new Error(`None of ${MAX_DEALS} deals suited`);
    },
  };
}
