import { loadMatch } from '@crumbtrail/client';
import { fold, seededChance } from '@crumbtrail/engine';
import { isGameEvent } from '@crumbtrail/protocol';
import { waitFor } from '@crumbtrail/testkit/services';

const UNTIMED = { moveMs: null, windowMs: null, botMs: 0 };

/** Starts a match that waits for its people, with bots in the seats that they leave. */
export async function startMatch(people, { game = 'popcorn', seats = people.length, ...options } = {}) {
  const [host, ...others] = people;
  const bots = Array(seats - people.length).fill('normal');
  let table = await host.api.createTable({ game, seats, bots, clock: UNTIMED, ...options });
  for (const other of others) table = await other.api.sit(table.id);
  const { matchId: id } = table;
  const { rules, cards } = await loadMatch(host.api, id);
  return { id, tableId: table.id, people, rules, setup: { seats, cards } };
}

/** Makes one sensible move through the API, for the first of the people who is asked. False once the match is over. */
export async function makeMove({ id, people, rules, setup }) {
  const { person, view } = await waitFor('a person to be asked', async () => {
    for (const person of people) {
      const view = await person.view(id);
      if (!view.prompt || view.legal.length > 0) return { person, view };
    }
  });
  if (!view.prompt) return false;
  const events = (await person.api.events(id)).filter((event) => isGameEvent(event) && event.seq <= view.seq);
  const state = fold(rules, rules.initial(setup, view.seat), events);
  await person.send(id, rules.advise(state, view.seat, seededChance(view.seq)), view.prompt.id).catch((error) => {
    // A bot may close a window first, and then there is simply another question.
    if (!error.message.includes('"stale"')) throw error;
  });
  return true;
}

export async function playOut(match) {
  while (await makeMove(match));
  return match;
}

export async function seqOn(page) {
  return Number(await page.getByTestId('seq').getAttribute('value'));
}

export function untilAtSeq(page, seq) {
  return page.locator(`[data-testid=seq][value="${seq}"]`).waitFor({ state: 'attached' });
}
