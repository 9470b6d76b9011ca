import { games } from '@crumbtrail/catalog';
import { cleanUp, startPostgres, startServer, waitFor } from '@crumbtrail/testkit/services';
import { moveByMouse, playOut, startMatch } from './matches';
import { centreOf } from './player';
import { personAt } from './site';
import { openFirefox, openWebKit } from './webdriver';

const MOVES_BY_MOUSE = 3;

/** Runs in the page. */
function buttonNamed(name) {
  return [...document.querySelectorAll('button')].find((button) => (button.ariaLabel ?? button.textContent) === name);
}

/** Runs in the page. */
function collectErrors() {
  window.errors = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ effectiveDirective }) => errors.push(effectiveDirective));
}

let server, page;
beforeAll(async () => (server = await startServer({ databaseUrl: (await startPostgres()).url })));
afterEach(() => page?.close());
afterAll(cleanUp);

const until = (expression) => waitFor(expression, () => page.evaluate(`Boolean(${expression})`));
const shown = (selector) => `document.querySelector('${selector}')`;
const button = (name) => `(${buttonNamed})('${name}')`;

async function open(address) {
  await page.goto(server.origin + address);
  await page.evaluate(`(${collectErrors})()`);
}

it.each([
  ['WebKit', openWebKit],
  ['Firefox', openFirefox],
])('In %s, a visitor arrives, plays each game by mouse, sees its result and verifies its replay', async (_, launch) => {
  page = await launch();
  await open('/');
  // React marks an element once it handles its events.
  await until(`Object.keys(${button('Play against bots')} ?? {}).some((key) => key.startsWith('__reactProps'))`);
  const { x, y } = await page.evaluate(`(${centreOf})(${button('Play against bots')})`);
  await page.mouse.click(x, y);
  await until(shown('[data-testid=prompt]'));
  const { value: token } = (await page.cookies()).find(({ name }) => name === 'crumbtrail');
  // So that every answer is a click.
  await page.evaluate("localStorage.setItem('crumbtrail.autoPass', 'off')");

  for (const { id: game, seats } of games) {
    const match = await startMatch([personAt(server, null, token)], { game, seats: seats.min });
    await open(`/table/${match.tableId}`);
    for (let moves = 0; moves < MOVES_BY_MOUSE; moves++) await moveByMouse(match, () => page);
    await playOut(match);
    await until(shown('section[aria-label=Result]'));
    expect(await page.evaluate('errors')).toEqual([]);

    await open(`/replay/${match.id}`);
    await until(button('Verified'));
    expect(await page.evaluate('errors')).toEqual([]);
  }
});
