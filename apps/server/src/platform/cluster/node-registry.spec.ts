import { NodeRegistry } from './node-registry';

it.each([
  ['keeps beating', [{ node: 'other', seenAt: 9000 }], false, false],
  ['is late', [{ node: 'other', seenAt: 8000 }], true, true],
  ['has gone', [], true, false],
])('notes a loss or none when another node %s', async (_, others, isLoss, isLate) => {
  const own = { node: 'own', seenAt: 10_000 };
  const beats = [
    [own, { node: 'other', seenAt: 10_000 }],
    [own, ...others],
  ];
  const registry = new NodeRegistry('own', { beat: async () => beats.shift() });
  const started = registry.lastLossAt;
  await registry.beat(false);
  await registry.beat(false);
  expect(registry.lastLossAt > started).toBe(isLoss);
  expect(registry.lastLateAt > started).toBe(isLate);
});
