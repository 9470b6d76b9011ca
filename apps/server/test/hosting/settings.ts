import { expectProblem, Visitor } from '../support/visitor';
import { DEFAULT_SETTINGS, logged, useSettings } from './support';

/** Changes are made at `site.server`, and read at `site.second` if there is one. */
export function settingsTests(site) {
  const change = useSettings(site);
  const reader = () => new Visitor(site.second ?? site.server);

  it('change in any subset, for everyone at once, and the log says which', async () => {
    const socket = await reader().follow('site');
    const name = `Zoë's <b>"club"</b>`;
    expect(await change({ name: ` ${name} `, rules: 'One.\nTwo.\n' })).toMatchObject({ name, rules: 'One.\nTwo.' });
    await Promise.all([change({ announcement: 'Friday!' }), change({ signUps: 'closed', guests: false })]);
    const settings = { name, announcement: 'Friday!', rules: 'One.\nTwo.', signUps: 'closed', guests: false };
    expect(await reader().ok('GET', '/site')).toMatchObject(settings);
    await socket.until('site', ({ announcement, guests }) => announcement === 'Friday!' && !guests);

    const { announcedAt } = await change({});
    expect((await logged(site, 'action=change-site')).slice(0, 3).map(({ subject }) => subject)).toEqual(
      expect.arrayContaining([
        { settings: ['name', 'rules'] },
        { settings: ['announcement'] },
        { settings: ['signUps', 'guests'], signUps: 'closed', guests: false },
      ]),
    );
    expect(await change({ announcement: 'Friday!' })).toMatchObject({ ...settings, announcedAt });
    expect(await change({ announcement: null, rules: ' ' })).toMatchObject({ announcement: '', rules: '' });
  });

  it('take text up to its limits, and change nothing if any field is bad', async () => {
    for (const bad of [
      ...['', ' ', '\u200b', 'a'.repeat(41), 'two\nlines', 'a\u202eb', null, 7].map((name) => ({ name })),
      ...['a'.repeat(501), 'a\0b', 7].map((announcement) => ({ announcement })),
      { rules: 'a'.repeat(3001) },
      { signUps: 'ajar' },
      { guests: 'false' },
    ])
      expectProblem(await site.admin.call('PATCH', '/site', { signUps: 'closed', ...bad }), 400, 'malformed');
    expect(await reader().ok('GET', '/site')).toMatchObject(DEFAULT_SETTINGS);

    const longest = { name: '𠮷'.repeat(40), announcement: '🐑'.repeat(500), rules: '🐑'.repeat(3000) };
    expect(await change(longest)).toMatchObject(longest);
  });
}
