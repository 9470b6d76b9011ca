import { waitFor } from '@crumbtrail/testkit/services';
import { waitForEvents, openWindow } from './matches';
import { request } from './visitor';

const WINDOW_MS = 1500;
const MAX_ALLOWANCE_MS = 250;

/** Calls `fail` while a veto waits to be countered. It starts over if a busy machine let that window close first. */
export async function interruptMidChain(server, { fail, recover }) {
  for (;;) {
    const dealt = await openWindow(server, 2, { windowMs: WINDOW_MS });
    const [{ person, veto }] = dealt.rivals;
    const vetoed = request(dealt.window.id, veto);
    const { body } = await person.send(dealt.match, vetoed);
    const { seq, prompt: window } = await person.view(dealt.match);
    if (body.code === 'stale' || seq > body.seq) continue;
    const seen = await person.events(dealt.match);
    await fail();
    if (Date.now() < window.deadline) return { ...dealt, vetoer: person, vetoed, seen, seq, window };
    await recover();
  }
}

export function untilDeadlinePassed({ deadline }) {
  return waitFor('the window’s time to pass', () => Date.now() > deadline + MAX_ALLOWANCE_MS);
}

export async function expectRenewed({ match, mover, seq, window }) {
  const [next] = await waitForEvents(mover, match, seq);
  expect(next).toMatchObject({ type: 'PromptRenewed', prompt: window.id });
}
