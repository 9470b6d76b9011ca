import { execFileSync } from 'node:child_process';
import { games } from '@crumbtrail/catalog';
import { range, sum } from '@crumbtrail/engine';
import { chromiumOptions, PARTY_HOST } from '@crumbtrail/testkit/services';
import { type Browser, chromium } from 'playwright-core';
import { median, medianWithRange, table } from '../figures';
import { startNode } from '../node';
import { timeBarePage } from '../phone/bare-page';
import { type FirstCard, playFirstCard } from '../phone/first-card';
import { startSocketDelay } from '../phone/socket-delay';
import { openThrottledPhone, THROTTLE } from '../phone/throttled-phone';
import { dealTurnToPlay } from '../phone/turn-to-play';
import type { Measure } from '../plan';
import { progress } from '../progress';

/** Polish fetches the most: a translation, and a second file of each font. */
const LOCALES = ['en', 'pl'];

interface Load extends Omit<FirstCard, 'fetched'> {
  /** When the last script or translation had come. The rest is the processor's work. */
  readonly codeMs: number;
  readonly completeMs: number;
  readonly floorMs: number;
  readonly scriptBytes: number;
  readonly otherBytes: number;
}

/** A player whose turn it is opens their table on a slow phone with an empty cache, and plays a card. */
export const phone: Measure = async (services, plan) => {
  progress('Building the pages, if they have changed');
  execFileSync(process.execPath, ['tools/build.mjs']);
  const database = await services.newDatabase();
  const node = await startNode(database.url);
  const delay = await startSocketDelay(node.port, THROTTLE.roundTripMs);
  const browser = await chromium.launch(chromiumOptions());
  const cases = games
    .flatMap(({ id, title }) =>
      LOCALES.map((locale) => ({ name: `${title}, ${locale}`, id, locale, loads: [] as Load[] })),
    )
    .filter(({ name }) => plan.only.test(name));
  // The first round only warms the server up.
  for (const round of range(plan.rounds + 1)) {
    for (const { name, id, locale, loads } of cases) {
      progress(`${name}: ${round > 0 ? `round ${round}` : 'warming up'}`);
      const { tableId, token } = await dealTurnToPlay(node.origin, id);
      const load = await timeLoad(browser, `http://${PARTY_HOST}:${delay.port}/table/${tableId}`, token, locale);
      if (round > 0) loads.push(load);
    }
  }
  await browser.close();
  delay.close();
  await node.stop();
  await database.drop();

  const { cpuSlowdown, megabitsPerSecond, roundTripMs } = THROTTLE;
  return table(
    `A table on a phone (${cpuSlowdown} × slower, ${megabitsPerSecond} Mbit/s, ${roundTripMs} ms), median of ${plan.rounds} rounds`,
    [
      '',
      'code fetched s',
      'hand shown s',
      'card played s',
      'all fetched s',
      'floor s',
      'played × floor',
      'script kB',
      'other kB',
    ],
    cases.map(({ name, loads }) => [
      name,
      median(loads.map(({ codeMs }) => codeMs / 1000)),
      median(loads.map(({ shownMs }) => shownMs / 1000)),
      medianWithRange(loads.map(({ playedMs }) => playedMs / 1000)),
      median(loads.map(({ completeMs }) => completeMs / 1000)),
      median(loads.map(({ floorMs }) => floorMs / 1000)),
      medianWithRange(loads.map(({ playedMs, floorMs }) => playedMs / floorMs)),
      median(loads.map(({ scriptBytes }) => scriptBytes / 1000)),
      median(loads.map(({ otherBytes }) => otherBytes / 1000)),
    ]),
  );
};

/** The floor is a bare page that fetches as many bytes, on the same phone. */
async function timeLoad(browser: Browser, address: string, token: string, locale: string): Promise<Load> {
  const page = await openThrottledPhone(browser, locale);
  await page.context().addCookies([{ name: 'crumbtrail', value: token, url: new URL(address).origin }]);
  const { fetched, ...moments } = await playFirstCard(page, address);
  await page.context().close();
  const allBytes = sum(fetched.map(({ bytes }) => bytes));
  // As the budget's test counts: the page too, since it has inline scripts.
  const scripts = fetched.filter(({ path }, index) => index === 0 || path.endsWith('.js'));
  const scriptBytes = sum(scripts.map(({ bytes }) => bytes));

  const bare = await openThrottledPhone(browser, locale);
  const floorMs = await timeBarePage(bare, allBytes);
  await bare.context().close();
  const completeMs = Math.max(...fetched.map(({ endMs }) => endMs));
  const codeMs = Math.max(...fetched.filter(({ path }) => /\.js(on)?$/.test(path)).map(({ endMs }) => endMs));
  return { ...moments, codeMs, completeMs, floorMs, scriptBytes, otherBytes: allBytes - scriptBytes };
}
