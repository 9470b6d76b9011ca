/** Fails each test of the enclosing suite during which the server logs something that matches. */
export function failOnLogged(site, pattern) {
  const checked = new Map();
  afterEach(() => {
    const { pid, stderr } = site.server.process;
    const fresh = stderr.slice(checked.get(pid));
    checked.set(pid, stderr.length);
    expect(fresh).not.toMatch(pattern);
  });
}
