import { randomId } from '@crumbtrail/client';
import { cleanUp, startPostgres, startServer } from '@crumbtrail/testkit/services';
import { CHEAP_HASHES } from '../../server/test/support/preloads';
import { apiAt } from './api';
import { launchBrowser, newVisitor, PARTY_HOST } from './browser';

export const PASSWORD = 'a sheep ate my popcorn';

export const describeInBrowser = (title, tests) => describe(`${title}, in Chromium`, tests);

/** A real server, database and browser for one suite. Any error in a page fails the test that it happened in. */
export function openSite({ embedded = false, args = [], env = {} } = {}) {
  const pageErrors = [];
  let browser;
  const site = {
    server: null,
    postgres: null,
    origin: '',
    /** For a test that provokes some: those so far, which then do not fail it. */
    takePageErrors: () => pageErrors.splice(0),

    visit: (options) => newVisitor(browser, options?.baseURL ?? site.origin, options, pageErrors),

    closePages: () => Promise.all(browser.contexts().map((context) => context.close())),

    /** A browser that is already signed in as this guest. */
    async visitAs(guest, options) {
      const page = await site.visit(options);
      await page.context().addCookies([{ name: 'crumbtrail', value: guest.token, url: site.origin, httpOnly: true }]);
      return page;
    },

    async openTableAs(guest, address, options?) {
      const page = await site.visitAs(guest, options);
      await page.goto(address);
      await promptOf(page).waitFor();
      return page;
    },

    addGuest: (name) => site.admit(name, (api) => api.addGuest(name)),
    addAccount: (name) => site.admit(name, (api) => api.signUp(name, PASSWORD)),

    admit: async (name, enter) => personAt(site.server, name, (await enter(apiAt(site.server.origin))).token),

    /** Whoever is signed in on this page, at the API. */
    async personOn(page) {
      const { value: token } = (await page.context().cookies()).find(({ name }) => name === 'crumbtrail');
      return personAt(site.server, null, token);
    },
  };

  beforeAll(async () => {
    site.postgres = embedded ? null : await startPostgres();
    [site.server, browser] = await Promise.all([
      startServer({
        ...CHEAP_HASHES,
        databaseUrl: site.postgres?.url,
        args,
        isLongRunning: args.includes('--demo'),
        // The demo keeps its database in a folder of its own.
        isClusterMade: !args.includes('--demo'),
        env: { CRUMBTRAIL_RATE_LIMITS: 'off', ...env },
      }),
      launchBrowser(),
    ]);
    site.origin = `http://${PARTY_HOST}:${site.server.port}`;
  });
  afterEach(async () => {
    await site.closePages();
    expect(pageErrors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await cleanUp();
  });
  return site;
}

/** The holder of a token, who acts through the API and not through a page. */
export function personAt({ origin }, name, token) {
  const call = async (path, body?) => {
    const request = {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
    };
    const response = await fetch(`${origin}/api/v1${path}`, request);
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  const view = (matchId) => call(`/matches/${matchId}/view`);
  const send = async (matchId, command, prompt?) =>
    call(`/matches/${matchId}/commands`, {
      id: randomId(),
      prompt: prompt ?? (await view(matchId)).prompt.id,
      command,
    });
  return { name, token, api: apiAt(origin, token), call, view, send };
}

export function tableIdOf(page) {
  return new URL(page.url()).pathname.split('/')[2];
}

export function promptOf(page) {
  return page.getByTestId('prompt');
}

/** What the table shows of the position: every seat, the hand, the piles and the story. */
export async function positionOn(page) {
  const labels = (selector) =>
    page.locator(selector).evaluateAll((elements) => elements.map((element) => element.ariaLabel));
  return {
    seats: await labels('[data-testid^=seat-] [aria-label]'),
    hand: await page.getByRole('list', { name: 'Your hand' }).getByRole('listitem').allTextContents(),
    deck: await page.getByTestId('deck').textContent(),
    trash: await labels('[aria-label^=Trash]'),
    story: (await page.locator('aside [aria-label=Story] p:not([data-ahead])').allTextContents()).filter(
      (line) => !/You keep it|too late/.test(line),
    ),
  };
}

export function untilUnlocked(page) {
  return promptOf(page).locator('[aria-disabled=false]').first().waitFor();
}

/** On a desktop it is the last part of a table to load. */
export function untilChatLoaded(page) {
  return page.getByText('This is for the people at this table').first().waitFor();
}

export function storyOf(page) {
  return page.getByRole('log', { name: 'Story' });
}
