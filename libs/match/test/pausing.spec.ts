import { dealMatch, DRAW, elapse, openWindow, useFakeTime, VETO } from './bench';

useFakeTime();

it('stops the clock, the bots and all commands, and keeps the prompt', async () => {
  const { match, send, store, host, window, faults } = await openWindow({ windowMs: 4000, botMs: 1000 }, ['easy']);
  host.startSweeping();
  expect(await match.request(0, 'pause')).toBeNull();
  const { length } = store.commits;
  await elapse(60_000);
  expect(match.log.prompt).toEqual({ id: window.id, deadline: null });
  expect(match.log.legal(1)).toEqual([]);
  expect(await send(1, VETO)).toMatchObject({ outcome: 'illegal', rule: 'paused' });
  expect(store.commits).toHaveLength(length);
  expect(faults).toEqual([]);
});

it('gives the prompt its full time on resuming', async () => {
  const { match, causes } = await dealMatch({ moveMs: 1000 });
  const { id } = match.log.prompt;
  await elapse(900);
  await match.request(0, 'pause');
  await elapse(5000);
  await match.request(1, 'resume');
  expect(match.log.prompt).toEqual({ id, deadline: Date.now() + 1000 });
  await elapse(999);
  expect(causes()).not.toContain('expiry');
  await elapse(5);
  expect(causes()).toContain('expiry');
});

it('holds back the bot of someone who leaves meanwhile, until it resumes', async () => {
  const { match } = await dealMatch();
  await match.request(0, 'pause');
  await match.request(0, 'leave');
  await elapse(5000);
  expect(match.log.head.cause.kind).toBe('match');
  await match.request(1, 'resume');
  await elapse(5);
  expect(match.log.head.cause).toMatchObject({ by: 'bot', seat: 0 });
});

it('changes nothing when asked for what already holds', async () => {
  const { match, eventsOf, send } = await dealMatch();
  for (const request of ['resume', 'return', 'pause', 'pause', 'resume', 'resume'])
    expect(await match.request(0, request)).toBeNull();
  expect(eventsOf('MatchPaused', 'MatchResumed', 'SeatReturned')).toHaveLength(2);
  expect(await send(0, DRAW)).toMatchObject({ outcome: 'accepted' });
});

it('is not for someone who has left', async () => {
  const { match } = await dealMatch();
  await match.request(1, 'leave');
  expect(await match.request(1, 'pause')).toMatchObject({ outcome: 'illegal', rule: 'left' });
  await match.request(0, 'pause');
  expect(await match.request(1, 'resume')).toMatchObject({ outcome: 'illegal', rule: 'left' });
});

it('is refused in ranked play', async () => {
  const { match } = await dealMatch({}, [], { ranked: true });
  expect(await match.request(0, 'pause')).toMatchObject({ outcome: 'illegal', rule: 'ranked' });
});
