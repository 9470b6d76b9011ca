import type { Browser, Page } from 'playwright-core';

export const THROTTLE = { cpuSlowdown: 4, megabitsPerSecond: 1.6, roundTripMs: 150 };

/** A page on a phone's screen, with an empty cache and no cookies. */
export async function openThrottledPhone(browser: Browser, locale: string): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    locale,
  });
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  const bytesPerSecond = (THROTTLE.megabitsPerSecond * 1_000_000) / 8;
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: THROTTLE.roundTripMs,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE.cpuSlowdown });
  return page;
}
