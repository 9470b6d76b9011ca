import { declaredFrames, declaredRoutes } from '../../../apps/server/test/moderation/access/declared';
import { NO_LIMITS, useServer } from '../../../apps/server/test/support/databases';
import { Visitor } from '../../../apps/server/test/support/visitor';
import { flood } from './flood';
import { FLOODS } from './floods';
import { Scene, SETTINGS } from './scene';

/** What earlier floods did is announced late on these topics, so an update may arrive together with the answer. */
const UPDATED_LATE = ['lobby', 'online'];

it('has a flood for every route and frame', () =>
  expect(Object.keys(FLOODS)).toEqual(expect.arrayContaining([...declaredRoutes(), ...declaredFrames()])));

describe('sent once', () => {
  const site = useServer('embedded', { env: { ...SETTINGS, ...NO_LIMITS.env } });
  let scene;

  /** Other floods claim the same dispute, which must be open. */
  async function reopenDispute() {
    const admin = new Visitor(site.server, (await scene.admin()).token);
    const { id } = (await admin.ok('GET', '/measures')).items.find(({ kind }) => kind === 'dismissed');
    await admin.ok('POST', `/measures/${id}/reversal`);
  }

  it.each(Object.keys(FLOODS))('the flood of %s gets the answer that shows its work was done', async (name) => {
    const { port } = site.server;
    const what = await FLOODS[name]((scene ??= new Scene(port, [], () => '127.0.0.1')));
    const once = { connections: 1, sockets: 1, burst: 1, ms: 0 };
    const count = UPDATED_LATE.includes(what.wants) ? expect.any(Number) : 1;
    expect(await flood({ port, localAddress: '127.0.0.1' }, what, once)).toEqual({ [what.wants]: count });
    if (name.endsWith('/verdict')) await reopenDispute();
  });
});
