export const DEFAULT_SETTINGS = { name: 'Crumbtrail', announcement: '', rules: '', signUps: 'open', guests: true };

/** Returns a function that changes the site's settings until the end of the test. */
export function useSettings(site) {
  afterEach(() => site.admin.ok('PATCH', '/site', DEFAULT_SETTINGS));
  return (changes) => site.admin.ok('PATCH', '/site', changes);
}

/** The latest entries, newest first. */
export async function logged({ admin }, query) {
  return (await admin.ok('GET', `/moderation-log?${query}`)).items;
}
