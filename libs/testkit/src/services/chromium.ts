import { findProgram } from './programs';

/** The browser maps this name to loopback. Unlike localhost it is no secure context, just as a party's address is not. */
export const PARTY_HOST = 'party.test';

/** The headless shell first: the whole browser draws a window's toolbars for every visitor, which doubles the work. */
const CHROMIUMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** For Playwright's `launch`: the installed Chromium, able to reach loopback and nothing else. */
export function chromiumOptions(): { executablePath: string; args: string[] } {
  const executablePath = process.env['CHROMIUM_PATH'] ?? CHROMIUMS.map(findProgram).find(Boolean);
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM_PATH.');
  return {
    executablePath,
    args: [
      `--host-resolver-rules=MAP ${PARTY_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      '--no-proxy-server',
      '--disable-gpu',
    ],
  };
}
