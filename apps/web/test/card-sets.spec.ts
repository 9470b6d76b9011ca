import { readFileSync } from 'node:fs';
import { readCardFile, writeCardWorkbook } from '@crumbtrail/cards';
import { findNewestRules, games } from '@crumbtrail/catalog';
import { waitFor } from '@crumbtrail/testkit/services';
import { PHONE } from './browser';
import { playOut, startMatch } from './matches';
import { WHOLE_MATCH_MS } from './player';
import { describeInBrowser, openSite, PASSWORD, promptOf, tableIdOf } from './site';

const AWKWARD = '=<b>Lemon</b> {x}';
const popcorn = findNewestRules('popcorn');
const SETS = '/games/popcorn/sets/';

/** A set with none of the house ids, so that any part of a page that looks for a house card fails. */
function strangerTo({ houseCards }, template) {
  const ids = new RegExp(`(?<=^|[, ])(${houseCards.map(({ id }) => id).join('|')})(?=[, ])`, 'g');
  const [header, ...rows] = template.trim().split('\r\n');
  const renamed = rows.map((row) => {
    const [id, kind, ...rest] = row.split(',');
    const facts = rest.slice(0, header.split(',').indexOf('name_en') - 2).join(',');
    return [`own-${id}`, kind, `${facts},`.replace(ids, 'own-$1') + `Own ${id}`].join(',');
  });
  return [header, ...renamed].join('\n');
}

jest.setTimeout(WHOLE_MATCH_MS);

describeInBrowser('Card sets', () => {
  const site = openSite({ env: { CRUMBTRAIL_ADMIN_PASSWORD: PASSWORD } });
  let ada;
  beforeAll(async () => (ada = await site.addAccount('Ada')));

  const give = (page, name, content) =>
    page.locator('[type=file]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(content) });
  const templateOf = async (game) => (await fetch(`${site.server.origin}/api/v1/card-templates/${game}`)).text();
  /** The cards in the workbook that a link downloads. */
  async function download(page, name) {
    const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
    expect(file.suggestedFilename()).toMatch(/\.xlsx$/);
    return (await readCardFile(popcorn, readFileSync(await file.path()))).cards;
  }

  it('go from the template, past all its faults at once, to cards and a match', async () => {
    const page = await site.visit(PHONE);
    await page.goto(SETS);
    await page.getByText('burn (Burnt Popcorn), spill (Seat Kick)').waitFor();
    const template = await download(page, 'Download the template');
    await page.getByRole('link', { name: 'Sign in to upload' }).click();
    await page.getByRole('radio', { name: 'Sign up' }).check();
    await page.getByLabel('Name', { exact: true }).fill('Bea');
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await page.getByRole('button', { name: 'Create my account' }).click();
    await page.getByRole('button', { name: 'I have saved it' }).click();
    await page.getByRole('region', { name: 'Your sets' }).waitFor();
    const edited = (changes, ...added) =>
      writeCardWorkbook(popcorn, [...template.map((card) => ({ ...card, ...changes[card.id] })), ...added]);
    await give(page, 'mine.xlsx', await edited({ 'seat-kick': { effect: 'spil' }, truffle: { count: 'x' } }));
    await page.getByRole('heading', { name: 'mine.xlsx has 2 things to mend' }).waitFor();
    expect(await page.getByRole('alert').getByRole('listitem').allTextContents()).toEqual([
      'Row 8 count"x" does not fit. Write a whole number from 0 to 99.',
      expect.stringMatching(/^Row 13 effect.*The nearest is "spill"/),
    ]);

    const lemon = { ...template[0], id: 'x', count: 4, points: 7, names: { en: AWKWARD, pl: '', pt: '' } };
    await give(page, 'mine.xlsx', await edited({ truffle: { count: 9 } }, lemon));
    await page.getByText('1 new, 1 changed and 0 left out').waitFor();
    const card = page.getByRole('listitem').filter({ hasText: AWKWARD });
    expect(await card.textContent()).toBe(`Flavour${AWKWARD}A flavour for your bucket.74 copiesNew`);
    expect(await card.locator('use').getAttribute('href')).toMatch(/#lemon$/);
    expect((await download(page, 'Download as a spreadsheet')).at(-1).names.en).toBe(AWKWARD);

    // Anyone with the address may play it.
    const stranger = await site.visit(PHONE);
    await stranger.goto(page.url());
    await stranger.getByRole('button', { name: 'Play against bots' }).click();
    await promptOf(stranger).waitFor();
    expect((await ada.api.table(tableIdOf(stranger))).cardSet).toBe(new URL(page.url()).searchParams.get('set'));
  });

  it('ask in Polish which encoding is meant, are offered at a table, and can be removed', async () => {
    const page = await site.visitAs(ada, { locale: 'pl' });
    await page.goto(SETS);
    await page.getByRole('region', { name: 'Twoje zestawy' }).waitFor();
    const text = 'id,kind,count,points,effect,recipe,answers,name_en\na,flavour,40,1,,,,Crème';
    await give(page, 'stare.csv', Buffer.from(text, 'latin1'));
    await page.getByText('Tekst nie jest w UTF-8').waitFor();
    expect(await page.getByRole('alert').getByRole('button').count()).toBe(2);
    await page.getByRole('button', { name: /Windows-1252/ }).click();
    await page
      .getByRole('status')
      .getByRole('button', { name: /Windows-1250/ })
      .waitFor();
    await page.getByRole('listitem').filter({ hasText: 'Crème' }).waitFor();

    const { id } = await ada.api.createTable({ game: 'popcorn', seats: 2 });
    const friend = await site.visit();
    await Promise.all([page, friend].map((either) => either.goto(`/table/${id}`)));
    await page.getByLabel('Karty').selectOption({ label: 'stare' });
    await friend.goto(await friend.getByRole('link', { name: 'See the cards' }).getAttribute('href'));
    await friend.getByRole('listitem').filter({ hasText: 'Crème' }).waitFor();

    await page.goto(SETS);
    await page.getByRole('button', { name: 'Usuń stare' }).click();
    await page.getByRole('link', { name: 'stare' }).waitFor({ state: 'detached' });
  });

  it.each(games)(
    'of $id with no house card are shown in a replay, its rules, an audit and a record’s review',
    async (game) => {
      const file = new Blob([strangerTo(game, await templateOf(game.id))]);
      const { hash } = await ada.api.uploadCardSet(file, { game: game.id });
      const match = await playOut(
        await startMatch([ada], { game: game.id, seats: 4, cardSet: hash, visibility: 'public' }),
      );
      const admin = await site.admit('admin', (api) => api.signIn('admin', PASSWORD));
      const page = await site.visitAs(admin);
      await page.goto(`/replay/${match.id}`);
      await page.getByRole('button', { name: 'Verified', exact: true }).waitFor();
      await page.keyboard.press('End');
      await page.locator('aside [aria-label=Story]').getByText(/^Own /).first().waitFor({ state: 'attached' });
      await page.getByRole('button', { name: 'Rules' }).click();
      await page.getByText(`${game.houseCards.length} new, 0 changed`).waitFor();
      await page.getByText('examples and counts are those of the house set').waitFor();

      const { seq } = (await admin.api.events(match.id)).find(({ type }) =>
        ['CardPlayed', 'MealServed'].includes(type),
      );
      await page.goto(`/audit/?match=${match.id}&seq=${seq}`);
      await page.getByText(/Own /).filter({ visible: true }).first().waitFor();

      const hydrated = page.waitForEvent('websocket');
      await page.goto('/record/');
      await hydrated;
      const buffer = Buffer.from(await ada.api.recordBytes(match.id));
      await page
        .locator('input[type=file]')
        .setInputFiles({ name: 'record.json', mimeType: 'application/json', buffer });
      await page.getByRole('button', { name: 'Review' }).click();
      const review = page.getByRole('dialog', { name: 'Review' });
      await review.getByText('Pick a player above').waitFor();
      const seats = await review.getByRole('group', { name: 'Whose decisions' }).getByRole('button').all();
      await waitFor('a costly decision of some seat’s', async () => {
        seats.push(seats.shift());
        await seats[0].click();
        return (await review.getByRole('definition').filter({ hasText: 'Own ' }).count()) > 0;
      });
    },
  );
});
