import { reverse } from '../../moderation/support';
import { accounts } from '../../ranked/support';
import { account, freshName, PASSWORD } from '../../support/accounts';
import { HOUR_MS, leagueRequest, Night, openNight } from '../../tournaments/support';
import { ORIGIN, untilCaughtUp } from '../support';

export function tournamentTests(site) {
  const postsAbout = (text) => site.discord.messagesAbout(text).map(({ versions }) => versions.at(-1));

  it('has a post for its start and another for its podium, which follows a void, a ban and an erasure', async () => {
    const { server, discord, moderator, admin } = site;
    const night = await openNight(server, 2, { name: '@everyone *Cup*', rated: true });
    const [ada, bob] = night.people;
    await ada.ok('PUT', '/me/hiding', { hidden: true });
    const [title, link] = ['“@\u200Beveryone \\*Cup\\*”', `on Crumbtrail: ${ORIGIN}/tournament/${night.id}`];
    const round = await night.start();
    expect(await discord.until(night.id, /has started/)).toBe(
      `${title} has started. Popcorn Sheep, 1 round, rated.\nWatch ${link}`,
    );
    const [match] = await night.concede(round);
    expect(await discord.until(night.id, /won/)).toBe(
      `${ada.name} won ${title}.\n🥇 ${ada.name}\n🥈 ${bob.name}\nStandings and replays ${link}`,
    );

    const voided = await moderator.ok('POST', '/measures', { kind: 'void', match });
    await discord.until(night.id, /ended with no winner\.\nStandings/);
    await reverse(admin, voided);
    for (const { id } of [ada, night.organiser])
      await moderator.ok('POST', '/measures', { kind: 'ban', user: id, forMs: HOUR_MS });
    await bob.ok('DELETE', '/me', { password: PASSWORD });
    await discord.until(night.id, /^Somebody won “Popcorn Sheep tournament”\.\n🥇 somebody\n🥈 somebody\n/);
    await untilCaughtUp(site);
    expect(postsAbout(night.id)).toEqual([
      `“Popcorn Sheep tournament” is over.\nStandings and replays ${link}`,
      expect.stringContaining('won'),
    ]);
  });

  it('says that it was cancelled, drops a removed name, and starts only three an hour for one organiser', async () => {
    const { server, discord, moderator } = site;
    const [organiser, ...people] = await accounts(server, 3);
    const name = freshName();
    const { nights } = await organiser.ok('POST', '/leagues', leagueRequest({ name, nights: 6 }));
    for (const [index, { id }] of nights.slice(0, 5).entries()) {
      const night = new Night(id, organiser);
      await night.enter(...people);
      // The first never starts, and the last is one too many.
      if (index > 0) await night.start();
      await (index > 0 && index < 4 ? discord.until(id, /has started/) : untilCaughtUp(site));
      await organiser.ok('POST', `${night.path}/cancel`);
    }
    await moderator.ok('DELETE', `/tournaments/${nights[0].id}/name`);
    const cancelled = [2, 3, 4].map((night) => `“Popcorn Sheep league, night ${night} of 6” was cancelled.`);
    for (const night of [2, 3, 4]) await discord.until(nights[night - 1].id, /league.*cancelled/);
    expect(postsAbout(name)).toEqual(cancelled);
  });

  it('has a post for a league’s winner, and repeats nothing after a restart', async () => {
    const { server, discord } = site;
    const [organiser, people, name] = [await account(server), await accounts(server, 2), freshName()];
    const league = await organiser.ok('POST', '/leagues', leagueRequest({ name, nights: 2, rated: true }));
    const [first, second] = league.nights.map(({ id }) => new Night(id, organiser));
    await first.enter(...people);
    await first.concede(await first.start());
    await discord.until(first.id, /won/);
    await organiser.ok('POST', `${second.path}/cancel`);
    await discord.until(league.id, new RegExp(`^${people[0].name} won the season of “${name}”\\.\n🥇`));
    await untilCaughtUp(site);
    const before = discord.requestsAbout(name).length;
    await server.restart();
    await untilCaughtUp(site);
    expect(discord.requestsAbout(name)).toHaveLength(before);
  });
}
