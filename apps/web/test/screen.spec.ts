import { spellOut } from '@crumbtrail/protocol';
import { encode } from 'uqr';
import { leagueRequest, Night, openNight } from '../../server/test/tournaments/support';
import { PODIUM_MS, RESULT_MS } from '../src/features/screen/timing';
import { apiAt } from './api';
import { makeMove, matchAt, playOut, startSeededMatch, untilAtSeq } from './matches';
import { describeInBrowser, openSite } from './site';

const TV = { viewport: { width: 1920, height: 1080 } };
const PUBLIC_URL = 'http://party.test';
const UNTIMED = { moveMs: null, windowMs: null, botMs: 0 };

/** Runs in the page: every control, and all words that are off the screen or too small for a sofa at 1080 lines. */
function screenProblems() {
  const controls = [...document.querySelectorAll('a, button, input, dialog')].map(({ outerHTML }) => outerHTML);
  const scale = document.querySelector('main > div').getBoundingClientRect().height / 540;
  const words = [...document.querySelectorAll('h1, h2, h3, li:not(footer *), [data-testid^=seat-]')].flatMap(
    (element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) return `${element.textContent} is cut off`;
      const size = (parseFloat(getComputedStyle(element).fontSize) * scale * 1080) / innerHeight;
      return size < 24 ? `${element.textContent} is small` : [];
    },
  );
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [...controls, ...words, ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ['It scrolls'] : [])];
}

/** All that a page is sent by the API and its sockets, and the cookies that went with its requests. */
function record(page) {
  const [frames, calls] = [[], []];
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(JSON.parse(payload))));
  page.on('requestfinished', (request) => {
    if (!request.url().includes('/api/')) return;
    const read = async () => ({
      cookie: (await request.allHeaders()).cookie,
      answer: await (await request.response()).json(),
    });
    calls.push(read());
  });
  return { frames, calls: () => Promise.all(calls) };
}

describeInBrowser('The room’s screen', () => {
  const site = openSite({ env: { CRUMBTRAIL_PUBLIC_URL: PUBLIC_URL } });
  const heading = (page, name) => page.getByRole('heading', { name });
  const rowsOf = (page, name) => page.getByRole('list', { name, exact: true }).getByRole('listitem');

  async function openScreen(address, person?) {
    const page = person ? await site.visitAs(person, TV) : await site.visit(TV);
    const recording = record(page);
    await page.clock.install();
    await page.goto(address);
    return { page, ...recording };
  }

  async function expectScene(page, sign) {
    await sign.first().waitFor();
    expect(await page.evaluate(screenProblems)).toEqual([]);
  }

  async function expectCodeFor(page, address) {
    const dark = encode(PUBLIC_URL + address, { border: 3 }).data.flatMap((row, y) =>
      row.flatMap((isDark, x) => (isDark ? `${x} ${y}` : [])),
    );
    const drawn = page.getByTestId('code').locator('path');
    expect((await drawn.getAttribute('d')).match(/\d+ \d+/g)).toEqual(dark);
    expect((await drawn.boundingBox()).height).toBeGreaterThan(400);
  }

  async function skipResult(page) {
    await expectScene(page, page.getByRole('region', { name: 'Result' }));
    await page.clock.fastForward(RESULT_MS);
  }

  it('follows an evening through a restart, in a player’s browser, and is never that player', async () => {
    const [ada, bea] = await Promise.all(['Ada', 'Bea'].map((name) => site.addGuest(name)));
    const first = await startSeededMatch(site, [ada, bea], { seed: 1 });
    const { tableId: id } = first;
    const { page, frames, calls } = await openScreen(`/screen/${id}`, ada);
    while (!(await ada.api.events(first.id)).some(({ type }) => type === 'CardPlayed')) await makeMove(first);
    await expectScene(page, page.getByTestId('chain-card'));
    await playOut(first);
    await skipResult(page);
    await expectScene(page, rowsOf(page, 'Tonight’s tally').filter({ hasText: '1 win' }));

    await ada.call(`/tables/${id}/reopen`, {});
    await ada.api('PATCH /tables/:id', { params: { id }, body: { game: 'happy-hour', seats: 6 } });
    await expectScene(page, page.getByText('Free seat'));
    await expectCodeFor(page, `/table/${id}`);

    await site.server.restart();
    await bea.api.sit(id);
    await rowsOf(page, 'Seats')
      .filter({ hasText: /Bea.*Ready/ })
      .waitFor();
    await ada.call(`/tables/${id}/start`, { fill: 'easy' });
    const second = await matchAt(id, [ada, bea]);
    await makeMove(second);
    await expectScene(page, page.getByTestId('seat-5'));
    await expectScene(page, page.getByText(/^\d+% chance to win$/).nth(5));
    for (const { api } of [ada, bea]) await api.matchRequest(second.id, 'leave');
    await untilAtSeq(page, (await ada.view(second.id)).seq);

    const sent = frames.flatMap(({ event, data }) =>
      event === 'commit' ? spellOut(data) : event === 'events' ? data : [],
    );
    for (const { id: match } of [first, second]) {
      const events = sent.filter((frame) => frame.match === match).flatMap((frame) => frame.events);
      expect(events).toEqual(await apiAt(site.server.origin).events(match));
      expect(events).not.toEqual(await ada.api.events(match));
    }
    const answers = await calls();
    expect(answers.filter(({ cookie }) => cookie)).toEqual([]);
    const seats = [...answers.map(({ answer }) => answer), ...frames.map(({ data }) => data)].flatMap((data) =>
      'seat' in data ? [data.seat] : [],
    );
    expect(new Set(seats)).toEqual(new Set([null]));
    expect(frames.filter(({ event }) => event === 'me' || event === 'chat')).toEqual([]);
  });

  it('shows a private table by a member’s link, and its invite only by the host’s choice', async () => {
    const host = await site.addGuest('Cleo');
    const { id, key } = await host.api.createTable({
      game: 'popcorn',
      seats: 6,
      visibility: 'private',
      clock: UNTIMED,
    });
    const laptop = await site.visitAs(host);
    await laptop.goto(`/screen/${id}`);
    await heading(laptop, 'Nothing to show here').waitFor();
    await laptop.goto(`/table/${id}`);
    await laptop.getByRole('button', { name: 'Show on a TV' }).click();
    const link = await laptop.getByLabel('Link to the screen').inputValue();

    const { page, frames, calls } = await openScreen(link.replace(PUBLIC_URL, ''));
    await expectScene(page, page.getByText('ask the host for an invite'));
    await rowsOf(page, 'Seats').filter({ hasText: 'Cleo' }).waitFor();
    expect(JSON.stringify([link, frames, await calls()])).not.toContain(key);

    const choice = laptop.getByRole('switch', { name: 'Show the invite on the screen' });
    await choice.click();
    await expectCodeFor(page, `/table/${id}#${key}`);
    await laptop.getByRole('switch', { name: 'Show the invite on the screen', checked: true }).click();
    await page.getByTestId('code').waitFor({ state: 'detached' });

    await host.call(`/tables/${id}/start`, { fill: 'easy' });
    await expectScene(page, page.getByTestId('seat-5'));
    await laptop.getByRole('button', { name: 'Settings' }).click();
    await laptop.getByRole('button', { name: 'Show on a TV' }).click();
    expect(await laptop.getByLabel('Link to the screen').inputValue()).toBe(link);
  });

  it('follows a tournament from its entries to its podium, one table at a time', async () => {
    const night = await openNight(site.server, 7, { rounds: 2, rated: true, breakMs: 600_000, clock: undefined });
    const { page } = await openScreen(`/screen/${night.id}`);
    await expectScene(page, heading(page, '7 players have entered'));
    await expectCodeFor(page, `/tournament/${night.id}`);

    const { tables } = await night.start();
    await expectScene(page, heading(page, 'Table 2'));
    const matches = [await night.checkIn(tables[0]), await night.checkIn(tables[1])];
    const finish = (index) => night.concede({ tables: [{ ...tables[index], matchId: matches[index] }] });
    for (const index of [0, 1]) {
      await page.getByText(`Round 1 of 2 · Table ${index + 1}`).waitFor();
      await expectScene(page, page.getByTestId('seat-0'));
      await finish(index);
      await rowsOf(page, 'Standings').first().waitFor();
      await skipResult(page);
    }
    await expectScene(page, page.getByText('Round 2 in'));
    expect(await rowsOf(page, 'Standings').count()).toBe(7);

    const last = await night.start();
    const [top, other] = [await night.checkIn(last.tables[0]), await night.checkIn(last.tables[1])];
    await page.getByTestId('seat-0').waitFor();
    await night.concede({ tables: [other, top].map((matchId, index) => ({ ...last.tables[1 - index], matchId })) });
    await night.until(({ status }) => status === 'finished');
    await skipResult(page);
    await expectScene(page, heading(page, 'Final standings'));
    await heading(page, `${night.people[0].name} wins!`).waitFor();
  });

  it('shows a league’s night, then its season, and says when it is cancelled', async () => {
    const { organiser, people } = await openNight(site.server, 2);
    const league = await organiser.ok('POST', '/leagues', leagueRequest({ rated: true, clock: undefined }));
    const night = new Night(league.nights[0].id, organiser);
    await night.enter(...people);
    const { page } = await openScreen(`/screen/${league.id}`);
    await heading(page, '2 players have entered').waitFor();
    const [table] = (await night.start()).tables;
    const matchId = await night.checkIn(table);
    await page.getByTestId('seat-0').waitFor();
    await night.concede({ tables: [{ ...table, matchId }] });
    await skipResult(page);
    await heading(page, 'Final standings').waitFor();

    await page.clock.fastForward(PODIUM_MS);
    await expectScene(page, rowsOf(page, 'The season so far'));
    await expectCodeFor(page, `/tournament/${league.nights[1].id}`);
    await organiser.ok('POST', `/leagues/${league.id}/cancel`);
    await expectScene(page, heading(page, 'Cancelled'));
  });
});
