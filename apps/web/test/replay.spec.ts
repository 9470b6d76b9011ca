import { readFileSync } from 'node:fs';
import { games } from '@crumbtrail/catalog';
import { cardSetHash, MAX_RECORD_BYTES, newSigningKey, signRecord } from '@crumbtrail/record';
import { waitFor } from '@crumbtrail/testkit/services';
import { PHONE } from './browser';
import { layoutProblems } from './layout';
import { makeMove, playOut, seqOn, startMatch, startSeededMatch, untilAtSeq } from './matches';
import { playStep, resultOf, WHOLE_MATCH_MS } from './player';
import { reviewTests } from './reviewing';
import { describeInBrowser, openSite, positionOn, promptOf, storyOf } from './site';

/** Runs in the page: all that the table tells of the position. What it offers a player to press is left out. */
function pictureOfTable() {
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  const text = (part) => {
    const copy = part.cloneNode(true);
    for (const key of copy.querySelectorAll('kbd')) key.remove();
    return copy.textContent;
  };
  return {
    seq: Number(document.querySelector('[data-testid=seq]').value),
    seats: all('[data-testid^=seat-]', text),
    labels: all(
      '[data-testid^=seat-] [aria-label], [aria-label^=Trash], [data-testid=meal]',
      (part) => part.ariaLabel ?? part.ariaDescription,
    ),
    hand: all('ul[data-anchor^=hand-] li', text),
    middle: all('[data-testid=deck], [data-anchor=stage], [aria-label=Result] :is(h2, p, ol)', text),
    story: all('aside [aria-label=Story] p:not([data-ahead])', (line) => line.textContent).join('\n'),
  };
}

/** Any will do. These give short matches in which much happens. */
const SEEDS = { popcorn: 1, 'happy-hour': 31 };

const button = (page, name) => page.getByRole('button', { name, exact: true });
const untilDeadlinePassed = (page, seq) => waitFor('the replay to move on', async () => (await seqOn(page)) > seq);
const openHandsOn = (page) => page.getByRole('list', { name: /’s hand$/ });

jest.setTimeout(WHOLE_MATCH_MS);

describeInBrowser('The replay viewer', () => {
  const site = openSite();
  let ada;
  let match;
  let record;
  beforeAll(async () => {
    ada = await site.addGuest('Ada');
    match = await playOut(await startMatch([ada], { seats: 4 }));
    record = JSON.parse(Buffer.from(await ada.api.recordBytes(match.id)).toString());
  });

  async function openReplay(query, options?) {
    const page = await site.visit(options);
    await page.goto(`/replay/${match.id}${query}`);
    await button(page, 'Verified').waitFor();
    return page;
  }

  it('pauses when More is opened, since its buttons act on the moment shown', async () => {
    const page = await openReplay('');
    await button(page, 'Pause').waitFor();
    await button(page, 'More').click();
    await button(page, 'Play').waitFor();
    expect(await seqOn(page)).toBeLessThan(record.events.length);
  });

  it.each(games)('shows a seat of $id what it saw live, at every step', async ({ id: game, seats }) => {
    const people = await Promise.all(['Bea', 'Cyd', 'Dov'].slice(0, seats.min).map(site.addGuest));
    const played = await startSeededMatch(site, people, { game, seed: SEEDS[game] ?? 1 });
    // The smallest screen is the quickest to draw.
    const page = await site.visitAs(people[1], PHONE);
    await page.addInitScript(() => localStorage.setItem('crumbtrail.autoPass', 'off'));
    await page.addInitScript(`window.pictureOfTable = ${pictureOfTable}`);
    await page.goto(`/table/${played.tableId}`);
    const live = [];
    do {
      const { seq } = await people[0].view(played.id);
      const look = (wanted) => document.querySelector(`[data-testid=seq][value="${wanted}"]`) && pictureOfTable();
      live.push(await (await page.waitForFunction(look, seq, { polling: 5 })).jsonValue());
    } while (await makeMove(played));

    // Signed out, so that the seat comes from the link alone.
    await page.context().clearCookies();
    await page.goto(`/replay/${played.id}?seq=0&as=1`);
    await untilAtSeq(page, live[0].seq);
    const replayed = await page.evaluate(async () => {
      const pictures = [pictureOfTable()];
      const steps = Number(document.querySelector('[role=slider]').ariaValueMax);
      while (pictures.length <= steps) {
        document.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
        while (Number(document.querySelector('[data-testid=seq]').value) === pictures.at(-1).seq)
          await new Promise((resolve) => setTimeout(resolve));
        pictures.push(pictureOfTable());
      }
      return pictures;
    });

    expect(replayed.length).toBeGreaterThan(5);
    expect(live.map(({ seq }) => seq)).toEqual(expect.arrayContaining(replayed.map(({ seq }) => seq)));
    // A pass is no step of a replay, and this also shows that it changed nothing on the live table.
    for (const seen of live)
      expect({ ...replayed.findLast(({ seq }) => seq <= seen.seq), seq: seen.seq }).toEqual(seen);
  });

  it('moves by key, story and scrubber, and its link opens the same moment from the same seat', async () => {
    const page = await openReplay('?seq=0');
    const start = await seqOn(page);
    expect(await openHandsOn(page).count()).toBe(4);
    await page.keyboard.press('Shift+ArrowRight');
    await untilDeadlinePassed(page, start);
    await page.keyboard.press('End');
    await resultOf(page).waitFor();
    await page.getByRole('slider').hover();
    await page.mouse.down();
    await page.mouse.move(0, 400);
    await page.mouse.up();
    await untilAtSeq(page, start);

    await button(page, 'As Bot Juno').click();
    const ahead = storyOf(page).locator('[data-ahead]');
    expect((await ahead.allTextContents()).filter((line) => /drew (?!instead)/.test(line))).toEqual([]);
    await ahead.nth(8).click();
    await untilDeadlinePassed(page, start);
    const query = `?seq=${await seqOn(page)}&as=2`;
    await page.waitForURL((url) => url.search === query);
    await button(page, 'More').click();
    expect(await page.getByLabel('Link to this moment').inputValue()).toContain(`/replay/${match.id}${query}`);
    await button(page, 'Close').click();

    const other = await openReplay(query);
    expect(await positionOn(other)).toEqual(await positionOn(page));
    expect(await openHandsOn(other).count()).toBe(0);
    const paused = await seqOn(other);
    for (const key of ['+', '+', ' ']) await other.keyboard.press(key);
    await button(other, 'Speed: 4×').waitFor();
    await untilDeadlinePassed(other, paused);
  });

  it('is opened by a line of the result’s story, and seeks to the same moment from its own result', async () => {
    const people = await Promise.all(['Bea', 'Cyd', 'Dov'].map(site.addGuest));
    const options = { game: 'happy-hour', seed: SEEDS['happy-hour'], seats: 6 };
    const { id, tableId } = await playOut(await startSeededMatch(site, people, options));
    const page = await site.openTableAs(people[0], `/table/${tableId}`, PHONE);
    const link = resultOf(page).getByRole('link', { name: /^Longest meal/ });
    const [, meal, dishes] = /Meal (\d+) .* (\d+) dishes/.exec(await link.textContent());
    const seq = Number(/seq=(\d+)/.exec(await link.getAttribute('href'))[1]);
    const isScrolled = (list) => list.parentElement.scrollHeight > list.parentElement.clientHeight;
    expect(await resultOf(page).getByRole('list').evaluate(isScrolled)).toBe(false);

    await link.tap();
    await untilAtSeq(page, seq);
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toContain(`Meal ${meal}`);
    expect(await page.getByTestId('meal').locator('[class*=dish]').count()).toBe(Number(dishes));

    await page.goto(`/replay/${id}?seq=99999`);
    await resultOf(page)
      .getByRole('button', { name: /^Longest meal/ })
      .tap();
    await untilAtSeq(page, seq);
  });

  it.each(games)('fits six open hands of $id on a phone', async ({ id: game }) => {
    const abandoned = await startMatch([ada], { game, seats: 6 });
    await ada.api.matchRequest(abandoned.id, 'leave');
    const page = await site.visit(PHONE);
    await page.goto(`/replay/${abandoned.id}?seq=0&as=all`);
    await button(page, 'Verified').waitFor();
    expect(await openHandsOn(page).count()).toBe(6);
    expect(await page.evaluate(layoutProblems)).toEqual([]);
    await page.getByRole('combobox', { name: 'Whose view' }).selectOption('As ~Ada');
    await page.getByRole('list', { name: /^(Your hand|Remedies and water)$/ }).waitFor();
    expect(await page.evaluate(layoutProblems)).toEqual([]);

    await button(page, 'Review').tap();
    await page.getByText('The match was cut short').waitFor();
    await page.getByText('There was no decision to make.').waitFor();
  });

  it('plays on against bots with the same hand, telling the server nothing and storing nothing', async () => {
    const page = await site.visit();
    const sent = listenTo(page);
    await page.goto(`/replay/${match.id}?seq=0&as=0`);
    await button(page, 'Verified').waitFor();
    await waitFor('the page to settle', () => sent.some((line) => line.includes('watch-audience-chat')));
    const [start, before] = [await seqOn(page), await positionOn(page)];
    sent.length = 0;

    await button(page, 'Play on').click();
    await promptOf(page).waitFor();
    await waitFor('a move of the player’s own', async () => {
      await playStep(page);
      return (
        (await storyOf(page)
          .getByText(/^You (?!go)/)
          .count()) > 0
      );
    });
    await waitFor('a bot to follow', async () => {
      await playStep(page);
      return (
        (await storyOf(page)
          .getByText(/^Bot \w+ (?!goes)/)
          .count()) > 0
      );
    });
    expect(sent).toEqual([]);
    expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);

    await button(page, 'Replay').click();
    await button(page, 'Back to the replay').click();
    await untilAtSeq(page, start);
    expect(await positionOn(page)).toEqual(before);
  });

  it('plays on against hard bots, which search in a worker that is fetched only then', async () => {
    const page = await site.visit();
    await page.addInitScript(() => {
      window.thoughts = [];
      window.MessageChannel = class extends MessageChannel {
        constructor() {
          super();
          this.port1.addEventListener('message', ({ data }) => data?.type && thoughts.push(data));
        }
      };
    });
    await page.goto(`/replay/${match.id}?seq=0&as=0`);
    await button(page, 'Verified').waitFor();
    const started = [];
    page.on('worker', (worker) => started.push(worker));
    await button(page, 'Play on').click();
    await promptOf(page).waitFor();
    expect(started).toEqual([]);

    await button(page, 'Replay').click();
    await page.getByText('Hard', { exact: true }).click();
    await button(page, 'Close').click();
    await waitFor('a search to answer', async () => {
      await playStep(page);
      return page.evaluate(() => thoughts.length > 0);
    });
    expect(started).toHaveLength(1);
  });

  describe('with a review', () => reviewTests(site));

  describe('given a file', () => {
    const asFile = (content) => ({
      name: 'record.json',
      mimeType: 'application/json',
      buffer: Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)),
    });
    const give = (page, content) => page.locator('input[type=file]').setInputFiles(asFile(content));
    async function openPicker() {
      const page = await site.visit();
      const hydrated = page.waitForEvent('websocket');
      const sent = listenTo(page);
      await page.goto('/record/');
      await hydrated;
      return { page, sent };
    }

    it('plays the record that it offers for download, and sends nothing of it anywhere', async () => {
      const source = await openReplay('?seq=0');
      await button(source, 'More').click();
      const [download] = await Promise.all([
        source.waitForEvent('download'),
        source.getByRole('link', { name: 'Download the record' }).click(),
      ]);

      const { page, sent } = await openPicker();
      await give(page, readFileSync(await download.path(), 'utf8'));
      await button(page, 'Verified').click();
      await page.getByText(record.key).waitFor();
      await button(page, 'End').click();
      await resultOf(page).getByText('Player 1', { exact: true }).waitFor();
      const ofEveryPage = ['GET /api/v1/me', 'GET /api/v1/site', JSON.stringify({ event: 'watch-site', data: {} })];
      expect(new Set(sent)).toEqual(new Set([...ofEveryPage, 'GET /api/v1/keys']));
    });

    it('says what is wrong with one that is cut short, foreign, newer or huge', async () => {
      const { page } = await openPicker();
      for (const [content, message] of [
        [JSON.stringify(record).slice(0, 5000), 'It is cut short'],
        [{ name: 'a shopping list' }, 'It is not a Crumbtrail record.'],
        [{ ...record, seed: 7 }, 'missing or damaged'],
        [{ ...record, format: 99 }, 'a newer format'],
        [{ ...record, game: 'chess' }, 'a game that this site does not have'],
        [{ ...record, rulesVersion: 99 }, 'a newer version of the rules'],
        [{ ...record, events: Array(20_000).fill(record.events[1]) }, 'far more than any real match'],
        [{ ...record, seed: '0'.repeat(64) }, 'its seed is not the one that was promised'],
      ]) {
        await give(page, content);
        await page.getByText(message).waitFor();
      }
      await page.evaluate((size) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(size)], 'film.mp4'));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      }, MAX_RECORD_BYTES + 1);
      await page.getByText('It is too large to be a record').waitFor();
    });

    it('gives a message, and takes another file, where a table cannot draw the cards', async () => {
      const { page } = await openPicker();
      const cards = record.cards.map((card) => ({ ...card, effect: 'unheard-of' }));
      const cardSet = cardSetHash(cards);
      await give(page, { ...record, cards, cardSet, events: record.events.with(0, { ...record.events[0], cardSet }) });
      const refusal = page.getByText('missing or damaged');
      await refusal.or(button(page, 'Failed')).waitFor();
      await page.keyboard.press('Shift+V');
      await refusal.waitFor();
      await give(page, record);
      await button(page, 'Verified').waitFor();
    });

    it('names the first bad event and stops before it, or the signature, or a signer that it does not know', async () => {
      const { page } = await openPicker();
      const bad = record.events.findLast(({ type }) => type === 'CardDrawn');
      await give(page, { ...record, events: record.events.with(bad.seq - 1, { ...bad, card: 'no-such-card' }) });
      await page.getByText(`This record fails at event ${bad.seq},`).waitFor();
      await button(page, 'Failed').waitFor();
      await button(page, 'End').click();
      await storyOf(page).locator('[data-ahead]').first().waitFor({ state: 'detached' });
      expect(await seqOn(page)).toBeLessThan(bad.seq);
      expect(await resultOf(page).count()).toBe(0);
      expect(await button(page, 'Review').count()).toBe(0);

      await give(page, { ...record, attemptsLeftOut: 1 });
      await page.getByText('its signature does not match').waitFor();

      await give(page, signRecord(record, newSigningKey()));
      await page.getByText('this site does not know its signer').waitFor();
      expect(await button(page, 'Verified').count()).toBe(0);
    });
  });
});

/** Gathers a page's calls to the API and its frames, other than pings. */
function listenTo(page) {
  const sent = [];
  page.on('request', (request) => {
    const { pathname, search } = new URL(request.url());
    if (pathname.startsWith('/api/') || request.method() !== 'GET')
      sent.push(`${request.method()} ${pathname}${search}`);
  });
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => payload.includes('"ping"') || sent.push(payload)),
  );
  return sent;
}
