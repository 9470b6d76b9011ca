import { waitFor } from '@crumbtrail/testkit/services';
import { accounts, playEnough, resign, tableFoundFor } from '../../ranked/support';
import { ORIGIN, sit } from '../support';

export function queueTests(site) {
  const join = (person, ...games) => person.ok('POST', '/queue', { games });

  it('has one message from the first to wait until the result, and then a void', async () => {
    const { server, discord, moderator } = site;
    const people = await accounts(server, 4);
    const [ada, hider, cy, dee] = people;
    await hider.ok('PUT', '/me/hiding', { hidden: true });
    await join(ada, 'popcorn');
    expect(await discord.until(ada.name, /1 of 4/)).toBe(
      `${ada.name} is looking for Popcorn Sheep, 1 of 4. The match is rated.\nJoin on Crumbtrail: ${ORIGIN}/lobby/`,
    );
    await join(hider, 'popcorn');
    await discord.until(ada.name, /2 of 4\. Also here: somebody\./);
    await Promise.all([join(cy, 'popcorn'), join(dee, 'popcorn')]);
    const id = await tableFoundFor(ada);
    await discord.until(ada.name, /^A rated match of Popcorn Sheep is about to start/);
    expect(discord.requestsAbout(hider.name)).toEqual([]);

    let matchId;
    for (const person of people) ({ matchId } = await sit(person, { id }));
    expect(await discord.until(ada.name, /are playing/)).toContain(hider.name);
    await resign(people.slice(1), await playEnough(people, matchId));
    const result = await discord.until(ada.name, /Replay/);
    expect(result).toMatch(
      new RegExp(`^${ada.name} won Popcorn Sheep\\.\nPlaces: 1\\. ${ada.name}, 2\\. .*\n.*/replay/${matchId}$`),
    );
    await moderator.ok('POST', '/measures', { kind: 'void', match: matchId });
    await discord.until(ada.name, /voided/);
    expect(discord.messagesAbout(ada.name)).toHaveLength(1);
  });

  it('has a message for each game, which somebody who keeps joining and leaving only edits', async () => {
    const { server, discord } = site;
    const [ada] = await accounts(server, 1);
    const latest = () => discord.messagesAbout(ada.name).map(({ versions }) => versions.at(-1));
    for (let round = 0; round < 3; round++) {
      await join(ada, 'popcorn', 'happy-hour');
      await waitFor('both calls', () => latest().filter((text) => text.includes('looking')).length === 2);
      await ada.ok('DELETE', '/queue');
      await waitFor('both to end', () => latest().every((text) => text.includes('Nobody is waiting')));
    }
    expect(latest()).toHaveLength(2);
  });
}
