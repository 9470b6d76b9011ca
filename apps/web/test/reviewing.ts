import { loadTactics } from '@crumbtrail/catalog/lazy';
import { fold, isPass } from '@crumbtrail/engine';
import { isGameEvent } from '@crumbtrail/protocol';
import { costliest, decisionsOf } from '@crumbtrail/review';
import { waitFor } from '@crumbtrail/testkit/services';
import { accessibilityProblems } from './accessibility';
import { PHONE } from './browser';
import { layoutProblems } from './layout';
import { makeMove, nextToMove, seqOn, startSeededMatch, untilAtSeq } from './matches';
import { resultOf } from './player';
import { promptOf, untilUnlocked } from './site';

/** Runs in the page: the first review is never started, and the second is given a record that makes the worker throw. */
function spoilTwoReviews() {
  const { postMessage } = Worker.prototype;
  let reviews = 0;
  Worker.prototype.postMessage = function (request) {
    const number = 'firstSeat' in request ? ++reviews : null;
    if (number === 2) request = { ...request, record: { ...request.record, commits: null } };
    if (number !== 1) postMessage.call(this, request);
  };
}

export function reviewTests(site) {
  const button = (within, name) => within.getByRole('button', { name, exact: true });
  const untilNoWorkers = (page) => waitFor('the workers to stop', () => page.workers().length === 0);
  let bea, match, record, rules, decisions;

  // Bea throws every veto at the first chance. With this seed, she wastes one on a small move.
  beforeAll(async () => {
    bea = await site.addGuest('Bea');
    match = await startSeededMatch(site, [bea, await site.addGuest('Cyd')], { seed: 2 });
    for (let next; (next = await nextToMove(match));) {
      const { legal, prompt } = next.view;
      const blunder = next.player.person === bea && legal.find(({ type }) => type === 'veto');
      await (blunder ? bea.send(match.id, blunder, prompt.id) : makeMove(match, next));
    }
    record = JSON.parse(Buffer.from(await bea.api.recordBytes(match.id)).toString());
    const tactics = await loadTactics(record);
    rules = tactics.game;
    decisions = [...decisionsOf(tactics, record, 0)];
  });

  it('reviews a match from its result, and shows a costly decision from its seat', async () => {
    const page = await site.openTableAs(bea, `/table/${match.tableId}`, PHONE);
    await resultOf(page).getByRole('link', { name: 'Review' }).tap();
    const review = page.getByRole('dialog', { name: 'Review' });
    await review.getByText(/^The bot puts your result down mainly to/).waitFor();
    await untilNoWorkers(page);

    const worst = costliest(decisions, 0);
    const cards = review.getByRole('region', { name: 'Your costliest decisions' }).getByRole('listitem');
    expect(await cards.getByRole('button', { name: /chance to win/ }).allTextContents()).toEqual(
      worst.map(({ loss, isMistake }) =>
        expect.stringContaining(`${isMistake ? 'Mistake' : 'Debatable'} −${Math.round(100 * loss)}%`),
      ),
    );
    expect(worst).toHaveLength(3);

    await review.getByRole('button', { name: /^~Cyd \d+%/ }).tap();
    await review.getByRole('region', { name: '~Cyd’s costliest decisions' }).waitFor();
    await review.getByRole('button', { name: /^~Bea \d+%/ }).tap();
    const commands = await cards.first().locator('dl').textContent();
    await cards.first().getByRole('button').first().tap();
    await untilAtSeq(page, worst[0].seq - 1);
    await page.waitForURL((url) => url.search === `?seq=${worst[0].seq - 1}&as=0&review=1`);
    const bar = page.getByRole('region', { name: 'This moment in the review' });
    expect(await bar.locator('dl').textContent()).toBe(commands);
    expect(await page.evaluate(layoutProblems)).toEqual([]);
  });

  it('asks a linked decision again, even a window that would be passed, and returns to the review', async () => {
    const stateBefore = (seq) =>
      fold(
        rules,
        rules.initial({ seats: 2, cards: record.cards }, 'referee'),
        record.events.slice(0, seq - 1).filter(isGameEvent),
      );
    const [veto] = costliest(
      decisions.filter(({ seq, best }) => isPass(best) && rules.hasLowStakes(stateBefore(seq))),
      0,
    );
    const page = await site.visit(PHONE);
    await page.addInitScript(() => localStorage.setItem('crumbtrail.passLowStakes', 'on'));
    await page.goto(`/replay/${match.id}?review=1&as=0&seq=${veto.seq}`);
    await page.getByText(/^Veto ~Cyd’s .+ with /).waitFor();
    await page.getByText(/^Pass on ~Cyd’s /).waitFor();
    await button(page, 'Try it again').and(page.locator('[aria-disabled=false]')).tap();

    await untilUnlocked(page);
    await button(page, 'Hint').tap();
    await promptOf(page).getByText('Hint: pass.').waitFor();
    expect(await seqOn(page)).toBe(veto.seq - 1);
    await promptOf(page).locator('[data-reaction=veto]').first().tap();
    await waitFor('the veto to be thrown', async () => (await seqOn(page)) >= veto.seq);

    await button(page, 'Review').tap();
    await button(page, 'Back to the review').tap();
    await page.getByRole('region', { name: '~Bea’s costliest decisions' }).waitFor();
  });

  it('gives up a review that stalls or throws, runs it again, and lets a stranger pick a seat', async () => {
    const page = await site.visit({ ...PHONE, locale: 'pl' });
    await page.clock.install();
    await page.addInitScript(spoilTwoReviews);
    await page.goto(`/replay/${match.id}?review=1`);
    const review = page.getByRole('dialog', { name: 'Analiza' });
    await review.getByRole('progressbar').waitFor();
    await page.clock.fastForward(30_000);
    await review.getByRole('alert').waitFor();
    await untilNoWorkers(page);
    await button(review, 'Uruchom ponownie').tap();
    await button(review, 'Uruchom ponownie').tap();
    await review.getByText('Wybierz kogoś powyżej').waitFor();
    expect(site.takePageErrors().filter((error) => !error.includes('TypeError'))).toEqual([]);

    await review.getByRole('button', { name: /^~Bea \d+%/ }).tap();
    await review.getByRole('region', { name: 'Szczęście czy decyzje?' }).waitFor();
    // A reload would open the findings again.
    await page.waitForURL((url) => /^\?as=\d&review=1$/.test(url.search));
    expect(await accessibilityProblems(page)).toEqual([]);
    await review
      .getByRole('button', { name: /szansy na wygraną/ })
      .first()
      .tap();
    await page.getByRole('region', { name: 'Ten moment w analizie' }).waitFor();
    expect(await accessibilityProblems(page)).toEqual([]);
  });
}
