import { playToTheEnd } from '../support/autoplay';
import { startMatch } from '../support/matches';
import { guest, guests, request, Visitor } from '../support/visitor';

const GAME = 'happy-hour';
const REMEDIES = /vomitol|figonovon|buscazia|broxantol/;

/** Deals until the inviter can serve a pizza, which brings all six to the bill. */
async function billForSix(server) {
  const people = await guests(server, 6);
  for (;;) {
    const { matchId: match } = await startMatch(people, { game: GAME });
    const act = async (command) => {
      const { summary, prompt } = await people[0].view(match);
      return people[summary.waiting[0]].send(match, request(prompt.id, command));
    };
    if ((await act({ type: 'serve', cards: ['pizza'] })).status !== 200) continue;
    for (let answers = 0; answers < 5; answers++) await act({ type: 'answer', add: [], salad: false, water: false });
    return { match, people, prompt: (await people[0].view(match)).prompt.id };
  }
}

const settle = (prompt, ...remedies) => request(prompt, { type: 'settle', water: false, remedies });

export function secretChoiceTests(site) {
  it('accepts every diner who settles at the same instant', async () => {
    const { match, people, prompt } = await billForSix(site.server);
    const sockets = await Promise.all(people.slice(3).map((person) => person.connect()));
    const answers = await Promise.all([
      ...people.slice(0, 3).map(async (person) => (await person.send(match, settle(prompt, 'buscazia'))).status),
      ...sockets.map(async (socket) => (await socket.command(match, settle(prompt))).event),
    ]);
    expect(answers).toEqual([200, 200, 200, 'ack', 'ack', 'ack']);
    const { boards } = (await people[0].view(match)).summary;
    expect(boards.map(({ pills, heart }) => [pills, heart])).toEqual([
      [2, 0],
      [2, 0],
      [2, 0],
      [3, 2],
      [3, 2],
      [3, 2],
    ]);
  });

  it('reveals no choice, by frame, event or view, before the last is in', async () => {
    const { match, people, prompt } = await billForSix(site.server);
    const [last, ...early] = people;
    const onlookers = [last.at(site.server), new Visitor(site.server)];
    const sockets = await Promise.all(onlookers.map((onlooker) => onlooker.connect()));
    for (const socket of sockets) await socket.watch(match);
    const before = await last.view(match);

    const choices = [[], ['vomitol'], ['buscazia', 'figonovon'], ['broxantol', 'buscazia', 'vomitol'], []];
    for (const [index, person] of early.entries()) await person.send(match, settle(prompt, ...choices[index]));
    for (const [index, onlooker] of onlookers.entries()) {
      await sockets[index].flush();
      expect(await onlooker.events(match, before.seq)).toEqual(
        early.map((_, order) => ({
          seq: before.seq + order + 1,
          at: expect.any(Number),
          type: 'ChoiceMade',
          seat: order + 1,
          choice: null,
        })),
      );
      expect(JSON.stringify(onlooker.received)).not.toMatch(REMEDIES);
    }
    expect(await last.view(match)).toEqual({
      ...before,
      seq: before.seq + 5,
      summary: { ...before.summary, waiting: [0] },
    });

    await last.send(match, settle(prompt));
    const taken = (await onlookers[1].events(match)).filter(({ type }) => type === 'RemediesTaken');
    expect(taken.map(({ remedies }) => remedies).sort()).toEqual(choices.filter((choice) => choice.length > 0).sort());
  });

  it('plays a whole match against bots of each level', async () => {
    const person = await guest(site.server);
    const { matchId } = await startMatch([person], { game: GAME, bots: ['easy', 'normal'] });
    const [{ socket }] = await playToTheEnd([person], matchId);
    const { winners, places } = (await person.view(matchId)).summary;
    expect(socket.events.at(-1)).toMatchObject({ type: 'MatchEnded', winners, places });
  });
}
