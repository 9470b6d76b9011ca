import { findNewestRules } from '@crumbtrail/catalog';
import { Connection } from './connection';
import { MatchFollower } from './follower';

const rules = findNewestRules('popcorn');
const MATCH = { id: 'm', rules, cards: rules.houseCards, players: [{}, {}], seat: 0, clock: { sealed: false } };
const turn = (seq, seat) => ({ seq, at: 0, type: 'TurnStarted', seat });

describe('following a match over a link that fails', () => {
  let sockets;
  let connection;
  let follower;
  const socket = () => sockets.at(-1);
  const receive = (event, data) =>
    socket().onmessage({ data: JSON.stringify({ event, data: { match: 'm', ...data } }) });
  const receiveEvents = (...events) => receive('events', { events, prompt: { id: '1', deadline: null }, now: 5000 });
  const sent = (event) =>
    socket()
      .sent.filter((frame) => frame.event === event)
      .map(({ data }) => data);

  beforeEach(() => {
    jest.useFakeTimers();
    sockets = [];
    connection = new Connection(() => {
      const fake = { sent: [], send: (text) => fake.sent.push(JSON.parse(text)), close: jest.fn() };
      sockets.push(fake);
      return fake;
    });
    follower = new MatchFollower(connection, MATCH, () => undefined);
    socket().onopen();
    receiveEvents(turn(1, 0));
  });
  afterEach(() => {
    connection.close();
    jest.useRealTimers();
  });

  it('keeps the server’s time through a late frame, and follows a clock that is set back', () => {
    receive('pong', { now: 3000 });
    expect(connection.serverNow()).toBe(5000);
    receive('pong', { now: -60_000 });
    expect(connection.serverNow()).toBe(-60_000);
  });

  it('takes over a watch that was sent before it was made, and tells the time by when its frames came', () => {
    const data = { match: 'm', events: [turn(1, 0), turn(2, 1)], prompt: { id: '2', deadline: null }, now: 6000 };
    const onChange = jest.fn();
    const early = { frame: { event: 'events', data }, arrivedAt: performance.now() - 700 };
    const { snapshot } = new MatchFollower(connection, MATCH, onChange, [early]);

    expect(snapshot).toMatchObject({ isLive: true, seq: 2, prompt: { id: '2' } });
    expect([sent('watch').length, sent('watch-remarks').length]).toEqual([1, 2]);
    expect(connection.serverNow()).toBe(6700);
    expect(onChange).not.toHaveBeenCalled();
  });

  it('watches again if the watch that it took over had failed', () => {
    const early = { frame: { event: 'error', data: { code: 'unavailable' } }, arrivedAt: 0 };
    new MatchFollower(connection, { ...MATCH, id: 'other' }, () => undefined, [early]);
    jest.advanceTimersByTime(500);
    expect(sent('watch').at(-1)).toEqual({ match: 'other', after: 0, brief: true });
  });

  it('resumes from its last event, folds none twice, and sends an unanswered command again under its id', async () => {
    const answer = follower.send({ type: 'draw' }, '1');
    const [first] = sent('command');
    socket().onclose({ code: 1006 });
    expect(follower.snapshot.isLive).toBe(false);
    jest.advanceTimersByTime(300);
    socket().onopen();

    expect([sent('watch'), sent('command')]).toEqual([[{ match: 'm', after: 1, brief: true }], [first]]);
    receiveEvents(turn(1, 0), turn(2, 1));
    receive('ack', { id: first.id, seq: 2 });
    expect(follower.snapshot).toMatchObject({ isLive: true, seq: 2, state: { turn: 1, promptNumber: 2 } });
    expect(await answer).toMatchObject({ seq: 2 });
  });

  it('moves to another node at once and unnoticed, even if the first try is turned away', () => {
    void follower.send({ type: 'draw' }, '1');
    const [first] = sent('command');
    socket().onclose({ code: 1012 });
    expect(sockets).toHaveLength(2);
    socket().onclose({ code: 1006 });
    jest.advanceTimersByTime(150);
    expect(sockets).toHaveLength(3);
    socket().onopen();
    jest.advanceTimersByTime(2500);
    expect([sent('watch'), sent('command')]).toEqual([[{ match: 'm', after: 1, brief: true }], [first]]);
    expect(follower.snapshot.isLive).toBe(true);
  });

  it('owns up to a move that takes two seconds', () => {
    socket().onclose({ code: 1012 });
    jest.advanceTimersByTime(1999);
    expect(follower.snapshot.isLive).toBe(true);
    jest.advanceTimersByTime(1);
    expect(follower.snapshot.isLive).toBe(false);
  });

  it('sends the same command again while the database is away', () => {
    void follower.send({ type: 'draw' }, '1');
    const [first] = sent('command');
    receive('refused', { id: first.id, code: 'unavailable' });
    jest.advanceTimersByTime(500);
    expect(sent('command')).toEqual([first, first]);
  });

  it.each(['unavailable', 'internal', 'rate-limited'])('watches again after %s, with pauses that double', (code) => {
    socket().onclose({ code: 1012 });
    socket().onopen();
    for (const [watches, pauseMs] of [500, 1000, 2000].entries()) {
      receive('error', { code });
      receive('error', { code });
      expect(follower.snapshot.isLive).toBe(false);
      jest.advanceTimersByTime(pauseMs - 1);
      expect(sent('watch')).toHaveLength(watches + 1);
      jest.advanceTimersByTime(1);
      expect(sent('watch')).toHaveLength(watches + 2);
    }
    receiveEvents();
    expect(follower.snapshot.isLive).toBe(true);
  });

  it('waits as long as a rate limit asks, and stays live while its own watch stands', () => {
    receive('error', { code: 'rate-limited', retryAfterMs: 3000 });
    jest.advanceTimersByTime(2999);
    expect([sent('watch').length, follower.snapshot.isLive]).toEqual([1, true]);
    jest.advanceTimersByTime(1);
    expect(sent('watch')).toHaveLength(2);
  });

  it('ignores another topic’s error, and one that a retry cannot mend', () => {
    receive('error', { code: 'internal', topic: 'lobby' });
    receive('error', { code: 'not-found' });
    jest.advanceTimersByTime(2000);
    expect(sent('watch')).toHaveLength(1);
  });

  it('gives up on a socket that has gone silent without closing', () => {
    jest.advanceTimersByTime(9300);
    expect([sockets.length, sockets[0].close.mock.calls.length, follower.snapshot.isLive]).toEqual([2, 1, false]);
  });

  it('takes the server’s time from any frame that has it', () => {
    receive('me', { now: 9000 });
    expect(connection.serverNow()).toBe(9000);
  });

  it('tells the server’s time by its quickest frame, and never by the wall clock', () => {
    jest.advanceTimersByTime(1000);
    receive('pong', { now: 5600 });
    jest.setSystemTime(0);
    expect(connection.serverNow()).toBe(6000);
  });
});
