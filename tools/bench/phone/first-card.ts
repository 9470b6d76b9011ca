import type { Page } from 'playwright-core';

export interface Fetched {
  readonly path: string;
  /** As sent, less the headers. */
  readonly bytes: number;
  readonly startMs: number;
  readonly endMs: number;
}

/** Times count from the start of the navigation. */
export interface FirstCard {
  readonly shownMs: number;
  /** When the page sent the command. */
  readonly playedMs: number;
  /** All that the page had asked for by then, though it may have come later. The page itself is first. */
  readonly fetched: readonly Fetched[];
}

type Moments = Pick<FirstCard, 'shownMs' | 'playedMs'>;

declare global {
  interface Window {
    firstCard?: Moments;
  }
}

/** Opens a table's address, and plays a card as soon as the page allows. Resolves once the server has accepted it. */
export async function playFirstCard(page: Page, address: string): Promise<FirstCard> {
  await page.addInitScript(tapUntilPlayed);
  await page.goto(address, { waitUntil: 'commit' });
  const moments = (await (
    await page.waitForFunction(() => window.firstCard, null, { polling: 500 })
  ).jsonValue()) as Moments;
  await page.waitForLoadState('networkidle');
  const fetched = await page.evaluate(listFetched);
  return { ...moments, fetched: fetched.filter(({ startMs }) => startMs < moments.playedMs) };
}

/** Runs in the page: a player who needs no time to think, and taps after each frame that is drawn. */
function tapUntilPlayed(): void {
  let shownMs: number | undefined;
  let playedMs: number | undefined;
  window.WebSocket = class extends WebSocket {
    override send(frame: string): void {
      super.send(frame);
      if (!frame.startsWith('{"event":"command"')) return;
      const moments = { shownMs: shownMs ?? 0, playedMs: (playedMs ??= performance.now()) };
      this.addEventListener('message', ({ data }) => {
        if (String(data).startsWith('{"event":"ack"')) window.firstCard = moments;
      });
    }
  };
  const find = (selector: string): HTMLElement | null => document.querySelector(selector);
  const tap = (): void => {
    if (playedMs !== undefined) return;
    const card = find('[data-playable]');
    if (card) shownMs ??= performance.now();
    const isHolding = find('[data-playable][aria-pressed=true]') !== null;
    (isHolding ? (find('[data-choice]') ?? find('[data-confirm]')) : card)?.click();
    requestAnimationFrame(() => setTimeout(tap));
  };
  // Until there is a card, asking for frames would only slow the page.
  const observer = new MutationObserver(() => {
    if (!find('[data-playable]')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(tap));
  });
  observer.observe(document, { childList: true, subtree: true, attributeFilter: ['data-playable'] });
}

/** Runs in the page. */
function listFetched(): Fetched[] {
  const entries = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
  // What came from the cache has a size too, but no `transferSize`.
  return (entries as PerformanceResourceTiming[])
    .filter(({ transferSize }) => transferSize > 0)
    .map(({ name, encodedBodySize, startTime, responseEnd }) => ({
      path: new URL(name).pathname,
      bytes: encodedBodySize,
      startMs: startTime,
      endMs: responseEnd,
    }));
}
