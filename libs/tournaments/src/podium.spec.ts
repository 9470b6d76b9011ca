import { onPodium } from './podium';

describe('A podium', () => {
  const winner = { rank: 1, points: 100, matches: 1 };
  const loser = { rank: 2, points: 0, matches: 1 };

  it('takes the first three places, with their ties', () => {
    const rows = [1, 2, 3, 3, 5].map((rank) => ({ rank, points: 100 / rank, matches: 1 }));
    expect(onPodium(rows)).toEqual(rows.slice(0, 4));
  });

  it('has no place for someone who never played', () => {
    expect(onPodium([winner, loser, { ...loser, matches: 0 }])).toEqual([winner, loser]);
  });

  it('is empty if nobody has a point', () => {
    expect(onPodium([{ ...winner, points: 0 }, loser])).toEqual([]);
  });
});
