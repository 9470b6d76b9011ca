import { waitFor } from '@crumbtrail/testkit/services';
import { autoplay, expectCanBeFinished } from '../support/autoplay';
import { expectRenewed, interruptMidChain, untilDeadlinePassed } from '../support/interruption';
import { dealToGuests, DRAW, startMatch } from '../support/matches';
import { expectCleanStop } from '../support/stopping';
import { guest, request } from '../support/visitor';

export function restartTests(site) {
  it('after kill -9 in mid-chain has the whole chain, renews its window, and lets the match be finished', async () => {
    const { server } = site;
    const chain = await interruptMidChain(server, { fail: () => server.kill(), recover: () => server.restart() });
    const { match, vetoer, seen, seq } = chain;
    await untilDeadlinePassed(chain.window);
    await server.restart();

    expect((await vetoer.events(match)).slice(0, seq)).toEqual(seen);
    expect(await vetoer.send(match, chain.vetoed)).toMatchObject({ status: 200, body: { seq } });
    await expectRenewed(chain);
    await expectCanBeFinished(chain.people, match);
  });

  it('after kill -9 amid many commands has each that was acknowledged and each event that was shown, and drains no bank', async () => {
    const banked = await dealToGuests(site.server, 2, { clock: { moveMs: 100, bankMs: 600_000 } });
    const matches = await Promise.all([1, 2, 3].map(() => dealToGuests(site.server, 3)));
    const players = await Promise.all(
      matches.flatMap(({ people, match }) => people.map((person) => autoplay(person, match))),
    );
    await waitFor('60 acknowledgements', () => players.flatMap(({ acknowledged }) => acknowledged).length >= 60);
    await site.server.kill();
    await site.server.restart();

    for (const { person, match, socket, acknowledged } of players) {
      const events = await person.events(match);
      expect(events.slice(0, socket.events.length)).toEqual(socket.events);
      for (const { request, seq } of acknowledged) expect((await person.send(match, request)).body).toEqual({ seq });
      expect((await person.view(match)).seq).toBe(events.length);
    }
    await banked.mover.send(banked.match, request(banked.prompt, DRAW));
    const { prompt, summary } = await banked.mover.view(banked.match);
    expect([summary.turn, prompt.bank.leftMs]).toEqual([1 - banked.turn, [600_000, 600_000]]);
  });

  it('stops cleanly with sockets open, and after a restart its bots play on', async () => {
    const { server } = site;
    const person = await guest(server);
    const { matchId } = await startMatch([person], { bots: ['easy'], clock: { botMs: 2000 } });
    const socket = await person.connect();
    const { events, prompt } = await socket.watch(matchId);
    // Refused if the bot has the first turn. Either way, the bot is next.
    await socket.command(matchId, request(prompt.id, DRAW));
    await expectCleanStop(server.process);
    await server.restart();

    const dealt = events.find(({ type }) => type === 'TurnStarted').seq;
    const isBotsMove = ({ seat, type }) => seat === 1 && ['CardDrawn', 'CardPlayed'].includes(type);
    await waitFor('the bot’s move', async () => (await person.events(matchId, dealt)).some(isBotsMove));
  });
}
