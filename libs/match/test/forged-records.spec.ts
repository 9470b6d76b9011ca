import { games } from '@crumbtrail/catalog';
import { cardSetHash, commitmentTo, signRecord } from '@crumbtrail/record';
import { blankLog, faultIn, KEY, play, seedOf, signed } from './played';

const STAMP = { node: 'node-0', at: 1 };

describe.each(games.map((game) => [game.id, game]))('a record of %s, forged and properly signed', (_, game) => {
  const record = signed(play(game, { commits: 12 }));
  const { events, commits, attempts, cards } = record;
  const faultWith = (changes) => faultIn(signRecord({ ...record, ...changes }, KEY));
  const SHUFFLE = { kind: 'event', seq: 2 };

  /** The fault in a match whose second commit is this one, and the fault that naming that commit would be. */
  async function afterTheDeal(draft, options) {
    const log = blankLog(game, options);
    log.add(log.draftStart(STAMP));
    const seq = log.seq + 1;
    log.add(draft(log));
    if (!log.isOver) log.add(log.draftMatchEvent({ type: 'MatchAbandoned' }, STAMP));
    return [await faultIn(signed({ log })), { kind: 'event', seq }];
  }

  it('holds if nothing was forged', async () => {
    expect(await faultWith({})).toBeNull();
    expect((await afterTheDeal((log) => log.draftExpiry(STAMP)))[0]).toBeNull();
  });

  it('fails if it was dealt from another seed, whichever seed it shows', async () => {
    const promised = seedOf(2);
    expect(await faultWith({ commitment: commitmentTo(promised) })).toEqual({ kind: 'seed' });
    expect(await faultWith({ commitment: commitmentTo(promised), seed: promised })).toEqual(SHUFFLE);
    expect(await faultWith({ seed: promised })).toEqual({ kind: 'seed' });
  });

  it('fails if the deal ignored a nonce that it shows', async () => {
    expect(await faultWith({ nonces: record.nonces.with(1, 'sent') })).toEqual(SHUFFLE);
  });

  it('fails if its cards, clock or ranking are not those that the match began with', async () => {
    expect(await faultWith({ cards: cards.slice(1) })).toEqual({ kind: 'cards' });
    const otherCards = { cards: cards.slice(1), cardSet: cardSetHash(cards.slice(1)) };
    for (const changes of [otherCards, { ranked: true }, { clock: { ...record.clock, moveMs: 100 } }])
      expect(await faultWith(changes)).toEqual({ kind: 'event', seq: 1 });
  });

  it('fails if it stops before the match does, goes on after it, or is empty', async () => {
    const seq = events.length;
    const again = { events: [...events, { ...events.at(-1), seq: seq + 1 }] };
    expect(await faultWith({ events: events.slice(0, -1), commits: commits.slice(0, -1) })).toEqual({
      kind: 'event',
      seq,
    });
    for (const causes of [commits, [...commits, { ...commits.at(-1), seq: seq + 1 }]])
      expect(await faultWith({ ...again, commits: causes })).toEqual({ kind: 'event', seq: seq + 1 });
    expect(await faultWith({ events: [], commits: [], attempts: [] })).toEqual({ kind: 'event', seq: 1 });
  });

  it.each([
    ['another seat', ({ seat }) => ({ seat: (seat + 1) % record.seats.length })],
    ['no seat', () => ({ seat: 99 })],
    ['a bot in a person’s seat', () => ({ by: 'bot' })],
    ['a closed prompt', () => ({ prompt: '0' })],
    ['no command of the game', () => ({ command: { type: 'win' } })],
    ['a second deal', () => ({ kind: 'start' })],
    ['the platform', () => ({ kind: 'match' })],
  ])('fails if a move is put down to %s', async (_, change) => {
    const cause = commits[1];
    expect(await faultWith({ commits: commits.with(1, { ...cause, ...change(cause) }) })).toEqual({
      kind: 'event',
      seq: cause.seq,
    });
  });

  it('fails if the accepted attempts are not the causes', async () => {
    for (const forged of [
      attempts.slice(1),
      [...attempts, attempts[0]],
      attempts.with(0, { ...attempts[0], outcome: 'stale' }),
    ])
      expect(await faultWith({ attempts: forged })).toEqual({ kind: 'attempts' });
  });

  it.each([
    ['a win that nobody conceded', { type: 'MatchConceded', winner: 0 }, { ranked: true }],
    ['a pause in ranked play', { type: 'MatchPaused', seat: 0 }, { ranked: true }],
    ['a blameless exit by someone still in', { type: 'SeatLeft', seat: 0, why: 'out' }, {}],
    ['an absence with no missed turn', { type: 'SeatLeft', seat: 0, why: 'absent' }, {}],
    ['a bot that resigns', { type: 'SeatLeft', seat: 2, why: 'resigned' }, { seats: 3, bots: 1 }],
    ['the renewal of a closed prompt', { type: 'PromptRenewed', prompt: '0' }, {}],
  ])('fails with %s', async (_, event, options) => {
    const [fault, expected] = await afterTheDeal((log) => log.draftMatchEvent(event, STAMP), options);
    expect(fault).toEqual(expected);
  });

  it('fails if a prompt with no deadline expires', async () => {
    const clock = { moveMs: null, windowMs: null, sealed: false, botMs: 0 };
    const [fault, expected] = await afterTheDeal((log) => log.draftExpiry(STAMP), { clock });
    expect(fault).toEqual(expected);
  });

  const each = (changes) => cards.map((card) => ({ ...card, ...changes }));
  it.each([
    ['no cards', [], 'event'],
    ['no copies', each({ count: 0 }), 'event'],
    ['one id throughout', each({ id: '__proto__' }), 'event'],
    ['no kinds', each({ kind: null }), 'event'],
    ['only the shared fields', cards.map(({ id, count, names }) => ({ id, count, names })), 'event'],
    ['as many copies as are allowed', [{ ...cards[0], count: 5000 }], 'event'],
    ['countless copies', each({ count: 2 ** 40 }), 'damaged'],
    ['an id that would fill the memory once dealt', [{ ...cards[0], id: 'x'.repeat(200_000), count: 5000 }], 'damaged'],
    ['a megabyte of effects', each({ effect: 'x'.repeat(100_000) }), 'damaged'],
  ])('fails calmly with %s', async (_, hostile, kind) => {
    const cardSet = cardSetHash(hostile);
    expect(
      (await faultWith({ cards: hostile, cardSet, events: events.with(0, { ...events[0], cardSet }) }))?.kind,
    ).toBe(kind);
  });

  it('fails calmly with nonsense in any field of the cards', async () => {
    const whole = signed(play(game, { commits: 40 }));
    const fields = Object.keys(cards[0]).filter((field) => !['id', 'count', 'names'].includes(field));
    for (const field of fields) {
      for (const nonsense of [null, -1e300, 'constructor', { heart: 1e300, length: 1e9 }]) {
        const hostile = each({ [field]: nonsense });
        const cardSet = cardSetHash(hostile);
        const forged = {
          ...whole,
          cards: hostile,
          cardSet,
          events: whole.events.with(0, { ...whole.events[0], cardSet }),
        };
        expect((await faultIn(forged)).kind).toMatch(/^(cards|event|signature)$/);
      }
    }
  });
});
