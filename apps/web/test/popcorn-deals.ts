import { popcorn } from '@crumbtrail/popcorn';

const MAX_DEALS = 2000;
const UNHURRIED = { moveMs: null, windowMs: null };

export const cardNamed = (id) => popcorn.houseCards.find((card) => card.id === id);
export const ofKind = (kind, hand) => hand.find((id) => cardNamed(id).kind === kind);

/**
 * Nobody can choose the cards, so this deals until they suit. `suits` gets the hands from the first mover's leftwards, and
 * the players come back in that order.
 */
export async function dealUntil(guests, suits, clock = UNHURRIED) {
  const [host, ...others] = guests;
  for (let deal = 0; deal < MAX_DEALS; deal++) {
    let table = await host.api.createTable({ game: 'popcorn', seats: guests.length, clock });
    for (const guest of others) table = await guest.api.sit(table.id);
    const { matchId } = table;
    const seated = await Promise.all(
      guests.map(async (guest, seat) => {
        const { summary } = await guest.view(matchId);
        const send = (command) => guest.send(matchId, command);
        return { ...guest, seat, send, view: () => guest.view(matchId), hand: summary.hands[seat], turn: summary.turn };
      }),
    );
    const players = [...seated.slice(seated[0].turn), ...seated.slice(0, seated[0].turn)];
    if (suits(...players.map(({ hand }) => hand))) return { address: `/table/${table.id}`, matchId, players };
  }
  throw new Error(`None of ${MAX_DEALS} deals suited`);
}

export function playFlavour(player) {
  return player.send({ type: 'play', card: ofKind('flavour', player.hand) });
}
