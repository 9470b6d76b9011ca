import assert from 'node:assert';
import { type Api, createApi } from '@crumbtrail/client';
import { itemAt, range } from '@crumbtrail/engine';
import { LONG_CLOCK } from '../party';
import { SEATS } from '../peer';

/** Deals a match among new guests. Gives its table, and the token of a player who is asked and has a card to play. */
export async function dealTurnToPlay(origin: string, game: string): Promise<{ tableId: string; token: string }> {
  const guests = await Promise.all(
    range(SEATS).map(async (seat): Promise<{ token: string; api: Api }> => {
      const { token } = await createApi({ origin })('POST /guests', { body: { name: `Guest${seat}` } });
      return { token, api: createApi({ origin, token }) };
    }),
  );
  let table = await itemAt(guests, 0).api('POST /tables', { body: { game, seats: SEATS, clock: LONG_CLOCK } });
  for (const { api } of guests.slice(1))
    table = await api('POST /tables/:id/seats', { params: { id: table.id }, body: {} });
  assert(table.matchId);
  for (const { api, token } of guests) {
    const { legal } = await api('GET /matches/:id/view', { params: { id: table.matchId } });
    // A lone command is a draw, by someone who was dealt nothing playable.
    if (legal.length > 1) return { tableId: table.id, token };
  }
  return dealTurnToPlay(origin, game);
}
