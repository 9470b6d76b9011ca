/** Windows has no signal that one program can send another: it ends the process at once, whatever the name. */
export async function expectCleanStop(child, signal = 'SIGTERM') {
  expect(await child.end(signal)).toBe(process.platform === 'win32' ? signal : 0);
}
