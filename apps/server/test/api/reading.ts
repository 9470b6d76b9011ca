import { dealToGuests, DRAW, expectNoGaps } from '../support/matches';
import { guest, request, Visitor } from '../support/visitor';

const UNSEEN_HAND = Array(5).fill(null);

export function readingTests(site) {
  it('shows a player their own hand and commands, and nobody else’s', async () => {
    const { match, mover, turn, rivals } = await dealToGuests(site.server);
    const view = await mover.view(match);
    expect(view).toMatchObject({ seat: turn, prompt: { id: expect.any(String), deadline: null } });
    expect(view.legal).toContainEqual(DRAW);
    expect(view.summary).toMatchObject({ waiting: [turn], deck: 70, winners: null });
    expect(view.summary.hands[turn]).toEqual(Array(5).fill(expect.any(String)));
    expect(view.summary.hands[1 - turn]).toEqual(UNSEEN_HAND);
    expect((await rivals[0].person.view(match)).legal).toEqual([]);
  });

  it('shows a spectator no hand, signed in or not', async () => {
    const { match, seq } = await dealToGuests(site.server);
    for (const spectator of [new Visitor(site.server), await guest(site.server)]) {
      const view = await spectator.view(match);
      expect(view).toMatchObject({ seq, seat: null, legal: [], summary: { hands: [UNSEEN_HAND, UNSEEN_HAND] } });
    }
  });

  it('numbers events from 1, the same for every viewer, and gives those after any seq', async () => {
    const { match, mover, prompt } = await dealToGuests(site.server);
    const { body } = await mover.send(match, request(prompt, DRAW));
    const events = await mover.events(match);
    expectNoGaps(events);
    expect(events).toHaveLength(body.seq);
    const outline = events.map(({ seq, at, type }) => ({ seq, at, type }));
    expect(await new Visitor(site.server).events(match)).toMatchObject(outline);
    for (let after = 0; after <= body.seq + 1; after++) {
      expect(await mover.events(match, after)).toEqual(events.slice(after));
    }
  });

  it('serves the card set that the first event names', async () => {
    const { match, mover } = await dealToGuests(site.server);
    const [started] = await mover.events(match);
    expect(started).toMatchObject({ type: 'MatchStarted', game: 'popcorn', rulesVersion: 1, seats: 2 });
    const { cards } = await mover.ok('GET', `/card-sets/${started.cardSet}`);
    expect(cards.reduce((total, { count }) => total + count, 0)).toBe(94);
  });
}
