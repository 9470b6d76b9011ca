import { chromiumOptions } from '@crumbtrail/testkit/services';

const { chromium } = globalThis.requireOutsideSandbox('playwright-core');

export { PARTY_HOST } from '@crumbtrail/testkit/services';

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export function launchBrowser() {
  return chromium.launch(chromiumOptions());
}

/** Holds back a page's requests for these addresses, until the returned function is called. */
export async function holdRequests(page, addresses) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(addresses, (route) => released.then(() => route.continue()));
  return release;
}

/** Runs in the page. React schedules through a port all that it need not do at once: hydration, effects and most renders. */
export function delayRendering(lagMs) {
  window.renderLagMs = lagMs;
  const [{ postMessage }, { setTimeout }] = [MessagePort.prototype, window];
  MessagePort.prototype.postMessage = function (...args) {
    if (args[0] === null && renderLagMs > 0) setTimeout(() => postMessage.apply(this, args), renderLagMs);
    else postMessage.apply(this, args);
  };
}

/** A browser of its own, with its own cookies. `pageErrors` gathers what a page should never do. */
export async function newVisitor(browser, origin, options = {}, pageErrors = []) {
  // Motion is drawn in software here, and costs more than all the rest. Tests that are about it ask for it.
  const context = await browser.newContext({ ...DESKTOP, reducedMotion: 'reduce', baseURL: origin, ...options });
  context.setDefaultTimeout(30_000);
  if (process.env.TEST_LAG?.split(',').includes('render')) await context.addInitScript(delayRendering, 200);
  context.on('weberror', (error) => pageErrors.push(error.error().stack));
  context.on('console', (message) => {
    if (/Content Security Policy/i.test(message.text())) pageErrors.push(message.text());
  });
  context.on('request', (request) => {
    if (!request.url().startsWith(origin)) pageErrors.push(`A request to another site: ${request.url()}`);
  });
  return context.newPage();
}
