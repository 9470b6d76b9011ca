import { accounts, concededMatch, rankedMatch } from '../ranked/support';
import { abandon, startMatch } from '../support/matches';
import { guests, Visitor } from '../support/visitor';

export function featuredTests(site) {
  it('prefers a ranked match, then more people, then more spectators, then higher ratings', async () => {
    const spectator = new Visitor(site.server);
    const live = async () => (await spectator.ok('GET', '/featured')).live;
    const watch = async (match) => (await spectator.connect()).watch(match);
    const crowd = await guests(site.server, 6);
    const friendly = async (count, options) =>
      (await startMatch(crowd.slice(0, count), { visibility: 'public', ...options })).matchId;

    // Each favourite is the older of its pair, since a tie goes to the newer. No other suite seats five people in public.
    const [six, five] = [await friendly(6), await friendly(5, { bots: ['easy'] })];
    await watch(five);
    expect((await live()).id).toBe(six);

    const everyone = await accounts(site.server, 8);
    const [winner, ...losers] = everyone.slice(0, 4);
    await concededMatch([winner, ...losers]);
    const [better, worse] = [
      [winner, ...everyone.slice(5)],
      [everyone[4], ...losers],
    ];
    const [higher, lower] = [await rankedMatch(better), await rankedMatch(worse)];
    expect(await live()).toMatchObject({ id: higher, ranked: true, watching: 0 });
    await watch(lower);
    expect(await live()).toMatchObject({ id: lower, watching: 1 });

    await abandon(worse, lower);
    await abandon(better, higher);
    await abandon(crowd, six);
    for (const visibility of ['unlisted', 'private']) await friendly(6, { visibility });
    expect((await live()).id).toBe(five);

    await crowd[0].ok('POST', `/matches/${five}/pause`);
    expect((await live())?.id).not.toBe(five);
  });
}
