import { NodeRegistry } from './node-registry';

const beatOf = (node, ageMs) => ({ node, seenAt: 10_000 - ageMs, ageMs });

it.each([
  ['keeps beating', [beatOf('other', 1000)], { others: 1, loss: false, late: false, cutOff: false }],
  ['is late', [beatOf('other', 2000)], { others: 1, loss: true, late: true, cutOff: true }],
  ['has been silent for 10 s', [beatOf('other', 10_000)], { others: 0, loss: true, late: false, cutOff: true }],
  ['has left', [], { others: 0, loss: true, late: false, cutOff: false }],
])('notes what it means when another node %s', async (_, others, expected) => {
  const own = beatOf('own', 0);
  const beats = [
    [own, beatOf('other', 0)],
    [own, ...others],
  ];
  const registry = new NodeRegistry('own', { beat: async () => beats.shift() });
  const started = registry.lastLossAt;
  await registry.beat(false);
  await registry.beat(false);
  expect({
    others: registry.others.length,
    loss: registry.lastLossAt > started,
    late: registry.lastTroubleAt.late > started,
    cutOff: registry.lastTroubleAt.cutOff > started,
  }).toEqual(expected);
});

it.each([
  ['is alone', [], true],
  ['is the oldest', [{ ...beatOf('other', 0), startedAt: Infinity }], true],
  ['has an elder', [{ ...beatOf('other', 1000), startedAt: 0 }], false],
  ['has an elder that is late', [{ ...beatOf('other', 2000), startedAt: 0 }], true],
])('knows whether it is on duty when it %s', async (_, others, isOnDuty) => {
  const registry = new NodeRegistry('own', { beat: async () => [beatOf('own', 0), ...others] });
  await registry.beat(false);
  expect(registry.isOnDuty).toBe(isOnDuty);
});
