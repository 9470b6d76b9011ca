import { findProgram } from '@crumbtrail/testkit/services';

const { chromium } = globalThis.requireOutsideSandbox('playwright-core');

/** The browser maps this name to loopback. Unlike localhost it is no secure context, just as a party's address is not. */
export const PARTY_HOST = 'party.test';

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The headless shell first: the whole browser draws a window's toolbars for every visitor, which doubles the work. */
const CHROMIUMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

export function launchBrowser() {
  const executablePath = process.env.CHROMIUM_PATH ?? CHROMIUMS.map(findProgram).find(Boolean);
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM_PATH.');
  return chromium.launch({
    executablePath,
    args: [
      `--host-resolver-rules=MAP ${PARTY_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      '--no-proxy-server',
      '--disable-gpu',
    ],
  });
}

/** A browser of its own, with its own cookies. `pageErrors` gathers what a page should never do. */
export async function newVisitor(browser, origin, options = {}, pageErrors = []) {
  // Motion is drawn in software here, and costs more than all the rest. Tests that are about it ask for it.
  const context = await browser.newContext({ ...DESKTOP, reducedMotion: 'reduce', baseURL: origin, ...options });
  context.setDefaultTimeout(30_000);
  context.on('weberror', (error) => pageErrors.push(error.error().stack));
  context.on('console', (message) => {
    if (/Content Security Policy/i.test(message.text())) pageErrors.push(message.text());
  });
  context.on('request', (request) => {
    if (!request.url().startsWith(origin)) pageErrors.push(`A request to another site: ${request.url()}`);
  });
  return context.newPage();
}
