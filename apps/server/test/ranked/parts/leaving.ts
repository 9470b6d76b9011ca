import { waitFor } from '@crumbtrail/testkit/services';
import { dealToGuests, DRAW } from '../../support/matches';
import { expectProblem, guest, request, Visitor } from '../../support/visitor';
import { accounts, playedMatch, rankedMatch, ratingsOf, resign, resultOf } from '../support';

const ask = (person, match, what) => person.call('POST', `/matches/${match}/${what}`);

export function leavingTests(site) {
  it("are for a match's own players", async () => {
    const { match } = await dealToGuests(site.server);
    const stranger = await guest(site.server);
    for (const what of ['leave', 'return', 'pause', 'resume']) {
      expectProblem(await ask(new Visitor(site.server), match, what), 401, 'unauthorized');
      expectProblem(await ask(stranger, match, what), 403, 'not-seated');
      expectProblem(await ask(stranger, 'nothing', what), 404, 'not-found');
    }
  });

  it('a bot plays for someone who leaves a friendly match, until they return', async () => {
    const { match, mover, turn, seq } = await dealToGuests(site.server);
    expect((await ask(mover, match, 'leave')).status).toBe(204);
    await waitFor('the bot to move', async () => (await mover.events(match, seq)).length > 1);
    expect((await ask(mover, match, 'return')).status).toBe(204);
    expect((await mover.events(match, seq)).filter(({ type }) => /^Seat(Left|Returned)$/.test(type))).toMatchObject([
      { type: 'SeatLeft', seat: turn, why: 'resigned' },
      { type: 'SeatReturned', seat: turn },
    ]);
  });

  it('the host pauses, and anyone playing resumes', async () => {
    const { match, people, mover, prompt } = await dealToGuests(site.server);
    const [host, other] = people;
    expectProblem(await ask(other, match, 'pause'), 403, 'not-host');
    expect((await ask(host, match, 'pause')).status).toBe(204);
    expectProblem(await mover.send(match, request(prompt, DRAW)), 409, 'illegal');
    expect((await ask(other, match, 'resume')).status).toBe(204);
    expect((await mover.send(match, request(prompt, DRAW))).status).toBe(200);
  });

  it('anyone playing may pause while the host has left', async () => {
    const { match, people } = await dealToGuests(site.server, 3);
    const [host, , other] = people;
    await ask(host, match, 'leave');
    expect((await ask(other, match, 'pause')).status).toBe(204);
    await ask(host, match, 'return');
    expectProblem(await ask(other, match, 'pause'), 403, 'not-host');
  });

  it('a friendly match that everyone leaves ends unrated', async () => {
    const { match, people } = await dealToGuests(site.server);
    expectProblem(await people[0].call('GET', `/matches/${match}/result`), 409, 'not-over');
    await resign(people, match);
    expect((await people[0].view(match)).prompt).toBeNull();
    const seat = { won: false, departure: 'resigned', change: null };
    expect(await resultOf(people[0], match)).toMatchObject({ rated: 'friendly', seats: [seat, seat] });
    expectProblem(await ask(people[0], match, 'return'), 409, 'stale');
  });

  it('a ranked match that is given up at the deal costs its leavers, and counts for nobody', async () => {
    const people = await accounts(site.server, 4);
    const [winner, ...leavers] = people;
    const match = await rankedMatch(people);
    const socket = await winner.follow('result', { match });
    await resign(leavers, match);

    const { result } = await socket.until('result', (frame) => frame.result);
    expect(result.rated).toBe('unplayed');
    expect(result.seats[(await winner.view(match)).seat].change).toBeNull();
    expect(await ratingsOf(people)).toMatchObject(
      [1500, 1342, 1342, 1342].map((rating) => ({ rating, matches: 0, wins: 0, provisional: true })),
    );
  });

  it('a ranked match has no pause and no way back, and its last person wins', async () => {
    const people = await accounts(site.server, 4);
    const [winner, ...leavers] = people;
    const match = await playedMatch(people);
    expectProblem(await ask(winner, match, 'pause'), 409, 'illegal');
    await resign([leavers[0]], match);
    expectProblem(await ask(leavers[0], match, 'return'), 409, 'illegal');
    await resign(leavers, match);
    const { seats } = await resultOf(winner, match);
    expect(seats[(await winner.view(match)).seat]).toMatchObject({ place: 1, won: true, departure: null });
    expect((await ratingsOf(people)).map(({ rating }) => rating)).toEqual([1658, 1342, 1342, 1342]);
  });
}
