import { resultOf } from '../../ranked/support';
import { account } from '../../support/accounts';
import { upload, withFlavour } from '../../support/card-sets';
import { openTable } from '../../support/matches';
import { leagueRequest } from '../../tournaments/support';
import { dispute, pauseAndAbandon, sanction } from '../support';

// Each scene returns the values for a route's parameters, named as in `/matches/:id`, which takes `matches`.

async function match({ seated, involved }, { isOver = true, isDisputed = true, visibility = 'public' }) {
  const { id: tables, key } = await openTable(seated, { visibility });
  if (key) await involved.ok('POST', `/tables/${tables}/members`, { key });
  const { matchId } = await involved.ok('POST', `/tables/${tables}/seats`);
  const dealt = { people: [seated, involved], match: matchId, seq: 1 };
  if (isOver) await pauseAndAbandon(dealt).then(() => resultOf(seated, matchId));
  return { matches: matchId, tables, disputes: isDisputed ? await dispute(seated, dealt) : 'none', seq: 1 };
}

export const SCENES = {
  anywhere: ({ bystander }) => ({ name: bystander.name, game: 'popcorn', sessions: 'others' }),
  live: (cast) => match(cast, { isOver: false }),
  over: (cast) => match(cast, {}),
  undisputed: (cast) => match(cast, { isDisputed: false }),
  'private, live': (cast) => match(cast, { isOver: false, visibility: 'private' }),
  'private, disputed': (cast) => match(cast, { visibility: 'private' }),
  'private, undisputed': (cast) => match(cast, { isDisputed: false, visibility: 'private' }),

  /** `seated` is the host, and `involved` has seat 1. */
  async gathering({ seated, involved }) {
    const { id } = await openTable(seated, { seats: 4 });
    await involved.ok('POST', `/tables/${id}/seats`);
    return { tables: id, seat: 1, user: involved.id };
  },

  /** `player` is invited to a private table. */
  async called({ seated, player }) {
    const { id } = await openTable(seated, { visibility: 'private' });
    await seated.ok('POST', `/tables/${id}/invitations`, { name: player.name });
    return { table: id };
  },

  /** An account that is in no other scene, so that blocking it changes none. */
  async stranger({ bystander }) {
    return { name: (await account(bystander.server)).name };
  },

  /** Two accounts that are in no match. */
  async people({ admin }) {
    const [one, other] = [await account(admin.server), await account(admin.server)];
    return { people: one.id, one: one.id, other: other.id };
  },

  /** `seated` is in a live match with `involved`. */
  async opponent(cast) {
    await match(cast, { isOver: false });
    return { people: cast.seated.id, one: cast.bystander.id, other: cast.seated.id };
  },

  staff: ({ moderator, bystander }) => ({ people: moderator.id, one: bystander.id, other: moderator.id }),

  async reported(cast) {
    const scene = await match(cast, { isOver: false });
    await cast.bystander.ok('POST', `/tables/${scene.tables}/reports`, { user: cast.seated.id });
    return { reports: (await cast.admin.ok('GET', '/reports')).items[0].id };
  },

  async 'in use'(cast) {
    const { matches } = await match(cast, { isOver: false });
    return { hash: (await cast.seated.ok('GET', `/matches/${matches}`)).cardSet };
  },

  async uploaded({ bystander }) {
    return upload(bystander, await withFlavour(bystander.server, 'Toffee'));
  },

  /** `seated` organises it, and `involved` and `bystander` have entered. */
  async tournament({ seated, involved, bystander }) {
    const { id, nights } = await seated.ok('POST', '/leagues', leagueRequest({ nights: 2 }));
    for (const person of [involved, bystander]) await person.ok('POST', `/tournaments/${nights[0].id}/entries`);
    return { leagues: id, tournaments: nights[0].id, user: bystander.id };
  },

  async 'invite made'({ admin }) {
    return { invites: (await admin.ok('POST', '/invites')).id };
  },

  async 'new account'({ admin }) {
    return { name: (await account(admin.server)).name };
  },

  async warned({ admin, bystander }) {
    return { measures: (await sanction(admin, 'warn', bystander)).id };
  },
};
