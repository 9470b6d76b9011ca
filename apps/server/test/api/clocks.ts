import { waitFor } from '@crumbtrail/testkit/services';
import { playToTheEnd } from '../support/autoplay';
import { dealToGuests, openTable, openWindow, PASS, startMatch } from '../support/matches';
import { expectProblem, guest, guests, request } from '../support/visitor';

const REACTIONS = ['VetoThrown', 'VetoCountered', 'DefenceRaised'];

/** A busy machine may renew a prompt before it expires one. */
function firstGameEventAfter(visitor, match, seq) {
  return waitFor('the prompt to expire', async () =>
    (await visitor.events(match, seq)).find(({ type }) => type !== 'PromptRenewed'),
  );
}

export function clockTests(site) {
  it('sets a deadline from the time of the commit, and keeps it while seats pass', async () => {
    const { match, mover, rivals, window, seq } = await openWindow(site.server, 3, { windowMs: 60_000 });
    const [opened] = await mover.events(match, seq - 1);
    expect(window.deadline).toBe(opened.at + 60_000);
    await rivals[0].person.send(match, request(window.id, PASS));
    expect(await mover.view(match)).toMatchObject({ seq: seq + 1, prompt: window });
  });

  it('closes a window after its deadline and the allowance, and tells a latecomer that time ran out', async () => {
    const { match, mover, rivals, window, seq } = await openWindow(site.server, 2, { windowMs: 500 });
    const closing = await firstGameEventAfter(mover, match, seq);
    expect(closing.at).toBeGreaterThanOrEqual(window.deadline + 50);
    const late = await rivals[0].person.send(match, request(window.id, rivals[0].veto));
    expectProblem(late, 409, 'stale');
    expect(late.body).toMatchObject({ beatenBy: null, lateByMs: expect.any(Number) });
  });

  it('neither offers nor takes a pass in a sealed window, but takes a veto', async () => {
    const { match, rivals, window } = await openWindow(site.server, 2, { windowMs: 60_000, sealed: true });
    const [{ person, veto }] = rivals;
    const { legal } = await person.view(match);
    expect(legal).toContainEqual(veto);
    expect(legal).not.toContainEqual(PASS);
    expectProblem(await person.send(match, request(window.id, PASS)), 409, 'illegal');
    expect((await person.send(match, request(window.id, veto))).status).toBe(200);
  });

  it('runs every sealed window to its end unless somebody reacts, with bots too', async () => {
    const person = await guest(site.server);
    const { matchId } = await startMatch([person], { bots: ['normal'], clock: { windowMs: 50, sealed: true } });
    const [{ socket }] = await playToTheEnd([person], matchId);
    const events = socket.events.filter(({ type }) => type !== 'PromptRenewed');
    const quietWindows = events.flatMap(({ type, at }, index) =>
      type === 'WindowOpened' && !REACTIONS.includes(events[index + 1].type) ? [events[index + 1].at - at] : [],
    );
    expect(events.map(({ type }) => type)).not.toContain('SeatPassed');
    expect(quietWindows).not.toEqual([]);
    expect(Math.min(...quietWindows)).toBeGreaterThanOrEqual(55);
  });

  it('seals the windows where two people play, unless the host opens them', async () => {
    const people = await guests(site.server, 2);
    const sealing = async (seated, clock) => {
      const table = await startMatch(seated, {
        bots: ['easy'],
        clock: { windowMs: 60_000, sealed: undefined, ...clock },
      });
      return [table.clock.sealed, (await seated[0].ok('GET', `/matches/${table.matchId}`)).clock.sealed];
    };
    expect(await sealing(people)).toEqual([true, true]);
    expect(await sealing(people, { sealed: false })).toEqual([false, false]);
    expect(await sealing(people.slice(1))).toEqual([false, false]);
  });

  it('keeps windows sealed for one person whose change asked for that, and counts it as no new terms', async () => {
    const host = await guest(site.server);
    const { id, clock, terms } = await openTable(host, { clock: { windowMs: 60_000, sealed: undefined } });
    expect(await host.ok('PATCH', `/tables/${id}`, { clock })).toMatchObject({ clock: { sealed: true }, terms });
    const { matchId } = await host.ok('POST', `/tables/${id}/bots`, { levels: ['easy'] });
    expect((await host.ok('GET', `/matches/${matchId}`)).clock.sealed).toBe(true);
  });

  it('gives low stakes the quick time, a veto the full time, and a move its seat’s bank', async () => {
    const clock = { moveMs: 60_000, bankMs: 30_000, windowMs: 60_000, quickMs: 50_000 };
    for (;;) {
      const { match, mover, rivals, play, window, seq } = await openWindow(site.server, 2, clock);
      if (play.target !== undefined) continue;
      const timeOf = async ({ deadline }) => deadline - (await mover.events(match, seq - 1)).at(-1).at;
      expect(await timeOf(window)).toBe(50_000);
      await rivals[0].person.send(match, request(window.id, rivals[0].veto));
      expect(await timeOf((await mover.view(match)).prompt)).toBe(60_000);
      break;
    }
    const { match, mover } = await dealToGuests(site.server, 2, { clock });
    const [[{ at }], { prompt }] = [await mover.events(match), await mover.view(match)];
    expect(prompt).toMatchObject({ deadline: at + 90_000, bank: { leftMs: [30_000, 30_000], from: at + 60_000 } });
  });

  it('refuses a quick time that is longer than the full one, given or not', async () => {
    const host = await guest(site.server);
    const { id } = await openTable(host, { clock: { windowMs: 1000 } });
    for (const clock of [{ quickMs: 5001 }, { quickMs: 1001, windowMs: 1000 }]) {
      expectProblem(await host.call('POST', '/tables', { game: 'popcorn', seats: 2, clock }), 400, 'malformed');
      expectProblem(await host.call('PATCH', `/tables/${id}`, { clock }), 400, 'malformed');
    }
  });

  it('lets bots pause for at most half a window', async () => {
    const table = await openTable(await guest(site.server), { clock: { windowMs: 1000, botMs: 5000 } });
    expect(table.clock.botMs).toBe(500);
  });

  it('drops the clocks for someone alone with bots, if the table asks for that', async () => {
    const people = await guests(site.server, 2);
    const clock = { moveMs: 86_400_000, windowMs: 60_000, sealed: true };
    const clockOf = async (seated, untimedWhenAlone) => {
      const { matchId } = await startMatch(seated, { bots: ['easy'], clock, untimedWhenAlone });
      const { prompt } = await seated[0].view(matchId);
      return { ...(await seated[0].ok('GET', `/matches/${matchId}`)).clock, isTimed: prompt.deadline !== null };
    };
    const alone = people.slice(0, 1);
    expect(await clockOf(alone, true)).toMatchObject({ moveMs: null, windowMs: null, sealed: false, isTimed: false });
    expect(await clockOf(alone, false)).toMatchObject({ ...clock, isTimed: true });
    expect(await clockOf(people, true)).toMatchObject({ ...clock, isTimed: true });
  });

  it('draws for a player whose time is up, while a match with no clock stands still', async () => {
    const untimed = await dealToGuests(site.server);
    const { matchId } = await startMatch(untimed.people, { clock: { moveMs: 100 } });
    const dealt = (await untimed.mover.events(matchId)).find(({ type }) => type === 'TurnStarted');
    const drawn = await firstGameEventAfter(untimed.mover, matchId, dealt.seq);
    expect(drawn).toMatchObject({ type: 'CardDrawn', seat: dealt.seat, move: 1 });
    expect(drawn.at).toBeGreaterThanOrEqual(dealt.at + 100);
    expect(await untimed.mover.events(untimed.match, untimed.seq)).toEqual([]);
  });
}
