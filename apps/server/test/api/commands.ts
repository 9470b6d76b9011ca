import { playToTheEnd } from '../support/autoplay';
import { dealToGuests, DRAW, openWindow, PASS } from '../support/matches';
import { expectOneVetoLanded } from '../support/veto-race';
import { expectProblem, guest, request, Visitor } from '../support/visitor';

export function commandTests(site) {
  it('acknowledges with the latest seq, and asks a new question', async () => {
    const { match, mover, turn, prompt, seq } = await dealToGuests(site.server);
    const { status, body } = await mover.send(match, request(prompt, DRAW));
    const view = await mover.view(match);
    expect({ status, body }).toEqual({ status: 200, body: { seq: view.seq } });
    expect(view.prompt.id).not.toBe(prompt);
    expect((await mover.events(match, seq))[0]).toMatchObject({ type: 'CardDrawn', seat: turn });
  });

  it('checks token, seat, shape, repeated id, prompt and rules, in that order', async () => {
    const { match, mover, prompt } = await dealToGuests(site.server);
    const first = request(prompt, DRAW);
    const { body: accepted } = await mover.send(match, first);
    const before = await mover.view(match);

    // Each request mends one fault of the one before, and keeps all the rest.
    const allWrong = { ...first, command: { type: 'juggle' } };
    for (const body of [allWrong, '{not json']) {
      expectProblem(await new Visitor(site.server).send(match, body), 401, 'unauthorized');
      expectProblem(await (await guest(site.server)).send(match, body), 403, 'not-seated');
      expectProblem(await mover.send(match, body), 400, 'malformed');
    }
    expect(await mover.send(match, { ...first, command: PASS })).toMatchObject({ status: 200, body: accepted });
    expectProblem(await mover.send(match, request(prompt, PASS)), 409, 'stale');
    const illegal = await mover.send(match, request(before.prompt.id, PASS));
    expectProblem(illegal, 409, 'illegal');
    expect(illegal.body).toMatchObject({ rule: expect.stringMatching(/^P\d+$/), reason: expect.any(String) });
    expect(await mover.view(match)).toEqual(before);
  });

  it('counts a command once when it is sent many times at once, by HTTP and socket', async () => {
    const { match, mover, prompt, seq } = await dealToGuests(site.server);
    const socket = await mover.connect();
    const draw = request(prompt, DRAW);
    const answers = await Promise.all([
      ...[1, 2, 3].map(async () => (await mover.send(match, draw)).body),
      ...[1, 2, 3].map(async () => (await socket.command(match, draw)).data),
    ]);
    const events = await mover.events(match, seq);
    expect(answers.map((answer) => answer.seq)).toEqual(Array(6).fill(events.at(-1).seq));
    expect(events.filter(({ type }) => type === 'TurnEnded')).toHaveLength(1);
  });

  it('judges a refused id again, and keeps each seat’s ids apart', async () => {
    const { match, mover, rivals, prompt } = await dealToGuests(site.server);
    const id = 'the-same';
    expectProblem(await mover.send(match, { id, prompt, command: PASS }), 409, 'illegal');
    const first = await mover.send(match, { id, prompt, command: DRAW });
    const second = await rivals[0].person.send(match, {
      id,
      prompt: (await mover.view(match)).prompt.id,
      command: DRAW,
    });
    expect(second.body.seq).toBeGreaterThan(first.body.seq);
  });

  it('keeps the prompt while seats pass, so that passes sent together all count', async () => {
    const { match, mover, rivals, window } = await openWindow(site.server, 3);
    const answers = await Promise.all(rivals.map(({ person }) => person.send(match, request(window.id, PASS))));
    expect(answers.map(({ status }) => status)).toEqual([200, 200]);
    expect((await mover.view(match)).prompt.id).not.toBe(window.id);
  });

  it('lands one of two vetoes at one instant; the other is stale, is told how late, and keeps its card', async () => {
    const race = await openWindow(site.server, 3);
    const startedAt = Date.now();
    const answers = await Promise.all(
      race.rivals.map(async ({ person, veto }) => (await person.send(race.match, request(race.window.id, veto))).body),
    );
    const { loser } = await expectOneVetoLanded(race, answers);
    expect(loser.answer.lateByMs).toBeGreaterThanOrEqual(0);
    expect(loser.answer.lateByMs).toBeLessThanOrEqual(Date.now() - startedAt);
  });

  it('once the match is over, calls a new command stale and still answers a repeated one', async () => {
    const { match, people, mover, prompt } = await dealToGuests(site.server);
    const first = request(prompt, DRAW);
    const { body } = await mover.send(match, first);
    await playToTheEnd(people, match);
    expect(await mover.view(match)).toMatchObject({ prompt: null, legal: [], summary: { waiting: [] } });
    expectProblem(await mover.send(match, request(prompt, DRAW)), 409, 'stale');
    expect((await mover.send(match, first)).body).toEqual(body);
  });
}
