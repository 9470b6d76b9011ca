import { games } from '@crumbtrail/catalog';
import { oracleOf } from '@crumbtrail/catalog/oracles';
import { type Game, itemAt } from '@crumbtrail/engine';
import type { Profile, Table, View } from '@crumbtrail/protocol';
import { waitFor } from '@crumbtrail/testkit/services';
import { PASSWORD, Person, playToTheEnd } from './person';

// What a release's databases hold. To keep more, do it through the API and `note` the reads that show it.

export const SETTINGS = {
  CRUMBTRAIL_RATE_LIMITS: 'off',
  CRUMBTRAIL_RANKED_WINDOW_MS: '50',
  CRUMBTRAIL_ADMIN_PASSWORD: PASSWORD,
};

/** A match with a clock running is renewed after any downtime, where one without is abandoned after a day. */
const LONG_CLOCK = { moveMs: 86_400_000, windowMs: 60_000, sealed: false, botMs: 0 };
const RANKED_GAME = 'popcorn';
const OWN_CARDS = `id,kind,count,points,effect,recipe,answers,name_en,name_pl
lemon,flavour,30,1,,,,Lemon,Cytryna
bison,flavour,20,2,,,,Bison 🍿,Żubr
kick,attack,6,,spill,,,Kick,Kopniak
`;

export interface Fixture {
  /** The answers that apps/server/test/releases.spec.ts expects of later servers. Old files stay, so only add to this. */
  readonly expected: object;
  /** For each game, and for an uploaded card set, a record's text. */
  readonly records: ReadonlyMap<string, string>;
}

interface People {
  readonly spectator: Person;
  readonly accounts: readonly [Person, Person, Person, Person];
  readonly guest: Person;
  /** Adds paths to read at the end. Their answers must not depend on the date. */
  readonly note: (reader: Person, ...paths: string[]) => void;
}

export async function fillSite(origin: string): Promise<Fixture> {
  const spectator = new Person(origin);
  const account = (name: string): Promise<Person> => spectator.signInAs('accounts', name);
  const reads: { reader: Person; path: string }[] = [];
  const everyone: People = {
    spectator,
    accounts: await Promise.all([account('Ada'), account('Bruno'), account('Celina'), account('Żaneta')]),
    guest: await spectator.signInAs('guests', 'Passer By'),
    note: (reader, ...paths) => reads.push(...paths.map((path) => ({ reader, path }))),
  };
  const [ada] = everyone.accounts;

  const unsigned = [await playAndVoid(everyone), await playRanked(everyone)];
  const signed: string[] = [];
  const records = new Map<string, string>();
  for (const game of games) {
    const match = await playFriendly(everyone, game, 'public');
    signed.push(match);
    records.set(game.id, await spectator.call('GET', `/matches/${match}/record`));
    unsigned.push(await playFriendly(everyone, game, 'private'));
  }
  const cardSet = await uploadCardSets(everyone);
  const withOwnCards = await playFriendly(everyone, itemAt(games, 0), 'public', cardSet);
  signed.push(withOwnCards);
  records.set('own-cards', await spectator.call('GET', `/matches/${withOwnCards}/record`));
  const unfinished = await leaveUnfinished(everyone, cardSet);

  everyone.note(spectator, '/keys', '/matches', '/matches?player=Ada&ranked=true', '/players/Ada/matches');
  for (const person of [...everyone.accounts, everyone.guest]) everyone.note(person, '/me', '/me/matches');
  const answers = [];
  for (const { reader, path } of reads) answers.push({ token: reader.token, path, body: await reader.get(path) });
  const signatures = [...records.values()].map((text) => (JSON.parse(text) as { signature: string }).signature);
  const expected = {
    key: (await spectator.get<{ keys: string[] }>('/keys')).keys[0],
    account: { name: ada.user?.name, password: PASSWORD, token: ada.token },
    signed: signed.map((match, index) => ({ match, signature: signatures[index] })),
    ...{ unsigned, unfinished, answers },
  };
  return { expected, records };
}

async function dealRanked(accounts: People['accounts']): Promise<string> {
  const [ada] = accounts;
  for (const person of accounts) await person.post('/queue', { game: RANKED_GAME });
  const table = await waitFor('a table', async () => (await ada.get<{ tableId: string | null }>('/queue')).tableId);
  return seat(accounts, table);
}

/** Plays and voids a ranked match, leaving an upheld dispute, an open one, a report and a ban. */
async function playAndVoid({ spectator, accounts, note }: People): Promise<string> {
  const [ada, bruno] = accounts;
  const admin = await spectator.signInAs('sessions', 'admin');
  const [moderator, offender] = [
    await spectator.signInAs('accounts', 'Marta'),
    await spectator.signInAs('accounts', 'Lout'),
  ];
  await admin.call('PUT', '/players/Marta/role', { role: 'moderator' });
  await ada.call('POST', '/players/Lout/reports', { note: 'Look at this name' });
  await moderator.post('/measures', { kind: 'ban', user: offender.user?.id, forMs: 86_400_000, note: 'For a day' });

  const match = await dealRanked(accounts);
  await playToTheEnd(accounts, match);
  const { seq } = await bruno.get<View>(`/matches/${match}/view`);
  const { id } = await ada.post<{ id: string }>(`/matches/${match}/disputes`, { seq: 1, text: 'I was first' });
  await bruno.post(`/matches/${match}/disputes`, { seq, text: 'What about the last turn?' });
  await moderator.post(`/disputes/${id}/verdict`, { outcome: 'upheld', void: true, note: 'So you were' });
  await waitFor('the void', async () => (await ada.get<Profile>('/players/Ada')).ratings[RANKED_GAME]?.matches === 0);

  note(spectator, `/matches/${match}/result`);
  note(ada, '/me/disputes');
  note(moderator, '/disputes', '/disputes?status=upheld', '/reports');
  note(admin, '/staff', '/measures');
  return match;
}

async function playRanked({ spectator, accounts, note }: People): Promise<string> {
  const match = await dealRanked(accounts);
  await playToTheEnd(accounts, match);
  note(spectator, `/matches/${match}/result`, `/players/Ada/ratings/${RANKED_GAME}`);
  note(spectator, ...accounts.map(({ user }) => `/players/${user?.name ?? ''}`));
  return match;
}

/** Uploads two sets, and returns the hash of the one that will be played. */
async function uploadCardSets({ spectator, accounts: [ada], note }: People): Promise<string> {
  const upload = async (title: string, file: string): Promise<string> => {
    const path = `/card-sets?${new URLSearchParams({ game: 'popcorn', title }).toString()}`;
    const { hash } = await ada.post<{ hash: string }>(path, new Blob([file], { type: 'text/csv' }));
    note(spectator, `/card-sets/${hash}`);
    return hash;
  };
  note(ada, '/me/card-sets');
  await upload('Draft', OWN_CARDS.replace('30', '31'));
  return upload('Żubr i cytryna', OWN_CARDS);
}

async function playFriendly(
  everyone: People,
  game: Game,
  visibility: 'public' | 'private',
  cardSet?: string,
): Promise<string> {
  const { guest, note } = everyone;
  const [ada, watcher] = everyone.accounts;
  const options = { game: game.id, seats: 3, bots: ['normal'], clock: LONG_CLOCK, visibility, cardSet };
  const { id, key } = await ada.post<Table>('/tables', options);
  if (key) for (const person of [guest, watcher]) await person.post(`/tables/${id}/members`, { key });
  const match = await seat([guest], id);
  const at = (end: string): string => `/matches/${match}${end}`;

  await ada.post(`/tables/${id}/chat`, { text: 'Powodzenia, até já 🍿' });
  await guest.post(`/tables/${id}/chat`, { reaction: 'wow' });
  await guest.post(at('/remarks'), { text: 'It’s on me' });
  await watcher.post(at('/audience-chat'), { text: 'What a hand' });
  await guest.call('POST', at('/commands'), { id: 'late', prompt: '0', command: oracleOf(game).specimens[0] }, 409);
  for (const request of ['/pause', '/resume']) await ada.call('POST', at(request));
  await playToTheEnd([ada, guest], match);

  note(ada, `/tables/${id}`, `/tables/${id}/chat`);
  note(ada, ...['', '/view', '/events', '/result', '/remarks', '/audience-chat'].map(at));
  return match;
}

/** Starts a match with no bot, so that it stands still until its players are back. */
async function leaveUnfinished({ accounts: [ada], guest }: People, cardSet: string): Promise<object> {
  const { id } = await ada.post<Table>('/tables', { game: 'popcorn', seats: 2, clock: LONG_CLOCK, cardSet });
  const match = await seat([guest], id);
  for (const person of [ada, guest, ada, guest]) await person.move(match);
  const players = [ada, guest].map(async (person) => {
    const { seat, legal, summary } = await person.get<View>(`/matches/${match}/view`);
    const { events } = await person.get<{ events: unknown[] }>(`/matches/${match}/events`);
    return { token: person.token, view: { seat, legal, summary }, events };
  });
  return { match, players: await Promise.all(players) };
}

/** Seats these people in the last free seats, and returns the match's id. */
async function seat(people: readonly Person[], table: string): Promise<string> {
  let match: string | null = null;
  for (const [index, person] of people.entries())
    ({ matchId: match } = await person.post<Table>(`/tables/${table}/seats`, { nonce: `nonce-${index}` }));
  if (match === null) throw new Error('The match did not start');
  return match;
}
