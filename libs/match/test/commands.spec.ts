import { dealMatch, DRAW, elapse, openWindow, PASS, useFakeTime, VETO } from './bench';

useFakeTime();

it('neither acknowledges nor shows a command before the store has it', async () => {
  const { send, store, match } = await dealMatch();
  const told = jest.fn();
  match.watch(told);
  store.delayMs = 100;
  void send(0, DRAW).then(told);
  await elapse(99);
  expect(told).not.toHaveBeenCalled();
  await elapse(1);
  expect(told).toHaveBeenCalledTimes(2);
});

it('decides by order of arrival, and measures the loser’s lateness between the arrivals', async () => {
  const { send, store, window } = await openWindow();
  store.delayMs = 200;
  const first = send(2, VETO);
  await elapse(82);
  const second = send(1, VETO);
  await elapse(1000);
  expect((await first).outcome).toBe('accepted');
  expect(await second).toEqual({ outcome: 'stale', beatenBy: 2, lateByMs: 82 });
  expect(store.refused).toMatchObject([{ seat: 1, command: VETO, prompt: window.id, outcome: 'stale' }]);
});

it('gives no refusal that it could not store', async () => {
  const { send, store } = await dealMatch();
  store.saveRefused = () => Promise.reject(new Error('The disk is full'));
  await expect(send(1, DRAW)).rejects.toThrow('The disk is full');
});

it('finds a command whose acknowledgement the store lost, and counts it once', async () => {
  const { send, store, match, causes } = await dealMatch();
  const request = { id: 'once', prompt: match.log.prompt.id };
  store.losesNextAnswer = true;
  await expect(send(0, DRAW, request)).rejects.toThrow('down');
  expect(await send(0, DRAW, request)).toEqual({ outcome: 'accepted', seq: match.log.seq });
  expect(causes()).toEqual(['start', 'command']);
  expect(store.refused).toEqual([]);
});

it('decides again after losing a commit’s number to another node', async () => {
  const { send, addNode, causes } = await openWindow();
  const other = await addNode('second').open('match');
  const answers = await Promise.all([send(1, PASS), send(2, PASS, { to: other })]);
  expect(answers.map(({ outcome }) => outcome)).toEqual(['accepted', 'accepted']);
  expect(causes()).toHaveLength(4);
});

it('keeps a crowd of readers from delaying a command', async () => {
  const { send, store, match, causes } = await dealMatch();
  store.delayMs = 10;
  for (let reader = 0; reader < 100; reader++) void match.refresh();
  void send(0, DRAW);
  await elapse(20);
  expect(causes()).toEqual(['start', 'command']);
});

it('never answers a reader from a read that began before they asked', async () => {
  const { send, store, addNode, match } = await dealMatch();
  const other = await addNode('second').open('match');
  store.delayMs = 100;
  void other.refresh();
  await elapse(1);
  store.delayMs = 0;
  await send(0, DRAW);
  const seen = other.refresh().then(() => other.log.seq);
  await elapse(100);
  expect(await seen).toBe(match.log.seq);
});

it('drops an idle match from memory unless it is watched, and loads it again as it was', async () => {
  const { host, match } = await openWindow();
  const unwatch = match.watch(() => undefined);
  host.startSweeping();
  await elapse(60_000);
  expect(await host.open('match')).toBe(match);
  unwatch();
  await elapse(60_000);
  const reloaded = await host.open('match');
  expect(reloaded).not.toBe(match);
  expect(reloaded.log.view(1)).toEqual(match.log.view(1));
});
