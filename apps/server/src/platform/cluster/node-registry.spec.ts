import { NodeRegistry } from './node-registry';

it.each([
  ['keeps beating', [{ node: 'other', seenAt: 9000 }], false],
  ['is late', [{ node: 'other', seenAt: 8000 }], true],
  ['has gone', [], true],
])('notes a loss or none when another node %s', async (_, others, isLoss) => {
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
});
