import { playToTheEnd } from '../support/autoplay';
import { dealToGuests } from '../support/matches';
import { expectProblem, guest, Visitor } from '../support/visitor';

export function remarkTests(site) {
  const say = (person, match, body) => person.call('POST', `/matches/${match}/remarks`, body);
  const said = async (match) => (await new Visitor(site.server).ok('GET', `/matches/${match}/remarks`)).remarks;

  it('keeps a stock line and a player’s own words as they are, outside the log', async () => {
    const { match, people, seq } = await dealToGuests(site.server);
    const text = `<b>Só uma!</b> '); drop table remarks; -- {x} 🍺`;
    expect((await say(people[0], match, { line: 'just-one' })).status).toBe(201);
    await say(people[1], match, { text: ` ${text.normalize('NFD')} ` });
    expect(await said(match)).toEqual([
      { seat: 0, afterSeq: seq, at: expect.any(Number), line: 'just-one', text: null },
      { seat: 1, afterSeq: seq, at: expect.any(Number), line: null, text },
    ]);
    expect((await people[0].view(match)).seq).toBe(seq);
  });

  it('sends them only to sockets that ask', async () => {
    const { match, mover } = await dealToGuests(site.server);
    const [listener, deaf] = await Promise.all([new Visitor(site.server).connect(), mover.connect()]);
    await deaf.watch(match);
    listener.send('watch-remarks', { match });
    expect((await listener.next('remarks')).data).toEqual({ match, remarks: [] });
    const { body } = await say(mover, match, { text: 'Bora?' });
    expect((await listener.next('remarks')).data).toEqual({ match, remarks: [body] });

    listener.send('unwatch-remarks', { match });
    await listener.flush();
    await say(mover, match, { text: 'Anyone?' });
    await said(match);
    await Promise.all([listener.flush(), deaf.flush()]);
    expect([listener.all('remarks').length, deaf.all('remarks').length]).toEqual([2, 0]);
  });

  it.each([
    ['neither field', {}],
    ['both fields', { line: 'a', text: 'b' }],
    ['blank text', { text: '  ' }],
    ['long text', { text: 'x'.repeat(81) }],
    ['a NUL', { text: 'a\0b' }],
    ['two lines', { text: 'a\nb' }],
    ['half a character', { text: '\ud83c' }],
    ['a mark that reverses text', { text: 'a\u202eb' }],
    ['a number', { text: 7 }],
    ['a line that is no id', { line: 'not an id' }],
    ['no JSON', '{'],
  ])('refuses %s, and keeps nothing', async (_, body) => {
    const { match, mover } = await dealToGuests(site.server);
    expectProblem(await say(mover, match, body), 400, 'malformed');
    expect(await said(match)).toEqual([]);
  });

  it('takes them only from the players of a match that is being played', async () => {
    const { match, people } = await dealToGuests(site.server);
    expectProblem(await say(new Visitor(site.server), match, { text: 'Hi' }), 401, 'unauthorized');
    expectProblem(await say(await guest(site.server), match, { text: 'Hi' }), 403, 'not-seated');
    expectProblem(await say(people[0], 'nowhere', { text: 'Hi' }), 404, 'not-found');
    expectProblem(await people[0].call('GET', '/matches/%00/remarks'), 404, 'not-found');
    await playToTheEnd(people, match);
    expectProblem(await say(people[0], match, { text: 'Hi' }), 409, 'stale');
  });
}
