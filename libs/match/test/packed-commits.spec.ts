import { games } from '@crumbtrail/catalog';
import { range } from '@crumbtrail/engine';
import { blankLog, play } from './played';

describe.each(games)('a log of $id whose old commits are packed', (game) => {
  const { log: plain } = play(game, { seats: 4, upsets: 3, commits: 120 });
  const packed = blankLog(game, { seats: 4 });
  for (const commit of plain.commits) {
    packed.add(commit);
    packed.packBefore(commit.at - 5000, { compress: (text) => Buffer.from(text), expand: String });
  }

  it('gives equal commits, and keeps the objects of only the latest', () => {
    expect(packed.commits).toEqual(plain.commits);
    expect(plain.length).toBeGreaterThan(50);
    expect(packed.commits.filter((commit) => plain.commits.includes(commit)).length).toBeLessThan(25);
    expect([packed.head, packed.startedAt]).toEqual([plain.head, plain.commits[0].at]);
  });

  it('gives the same events after each seq', () => {
    for (const seq of range(plain.seq + 2))
      expect(JSON.stringify(packed.eventsAfter(seq, 1))).toBe(JSON.stringify(plain.eventsAfter(seq, 1)));
  });

  it('says who ended each prompt, and nothing of one that never was', () => {
    const latenessOf = (log, prompt) => log.lateness({ prompt, arrivedAt: plain.head.at }, 'node-0');
    for (const { prompt } of plain.commits.slice(0, -1)) {
      expect(latenessOf(packed, prompt.id)).toHaveProperty('beatenBy');
      expect(latenessOf(packed, prompt.id)).toEqual(latenessOf(plain, prompt.id));
    }
    for (const prompt of ['', '01', '1.0', '-1', 'length', '99999']) expect(latenessOf(packed, prompt)).toEqual({});
  });
});
