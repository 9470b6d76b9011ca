import { freePort, requireProgram, startChild, temporaryFolder, waitFor } from '@crumbtrail/testkit/services';

// Playwright drives only its own builds of WebKit and Firefox. The packaged ones speak W3C WebDriver.

export async function openFirefox() {
  const options = {
    binary: requireProgram('firefox'),
    args: ['-headless'],
    // The site is at a loopback address, and Firefox should reach nothing else.
    prefs: { 'network.dns.disabled': true, 'network.proxy.type': 0, 'ui.prefersReducedMotion': 1 },
  };
  return openSession(requireProgram('geckodriver'), {}, { 'moz:firefoxOptions': options });
}

/** WebKitGTK, which has Safari's engine. It cannot run headless, so it gets a virtual display. */
export async function openWebKit() {
  const driver = requireProgram('WebKitWebDriver', 'webkit2gtk-driver');
  const xvfb = startChild(requireProgram('Xvfb', 'xvfb'), ['-displayfd', '1', '-nolisten', 'tcp'], {}, 'SIGTERM');
  const [display] = await waitFor('a display', () => /^\d+(?=\n)/.exec(xvfb.stdout));
  // Drawing through OpenGL in software costs several times as much.
  return openSession(driver, { DISPLAY: `:${display}`, WEBKIT_DISABLE_COMPOSITING_MODE: '1' }, {});
}

async function openSession(driver, env, capabilities) {
  const [port, home] = [await freePort(), temporaryFolder()];
  const options = { env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...env } };
  startChild(driver, [`--port=${port}`, '--host=127.0.0.1'], options, 'SIGTERM');

  async function send(method, path, body?) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = JSON.parse(await response.text());
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await waitFor('the driver to listen', () => send('GET', '/status').catch(() => null));
  const { sessionId } = await send('POST', '/session', { capabilities: { alwaysMatch: capabilities } });
  const session = (method, path, body?) => send(method, `/session/${sessionId}${path}`, body);
  const click = (x, y) => [
    { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ];

  // Named as in Playwright, so that the same helpers can play.
  return {
    goto: (url) => session('POST', '/url', { url }),
    evaluate: (expression) => session('POST', '/execute/sync', { script: `return ${expression}`, args: [] }),
    mouse: {
      click: (x, y) =>
        session('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions: click(x, y) }] }),
    },
    cookies: () => session('GET', '/cookie'),
    close: () => session('DELETE', ''),
  };
}
