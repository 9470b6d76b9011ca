import { MODERATED } from '../moderation/support';
import { freshName } from '../support/accounts';
import { openTable } from '../support/matches';
import { preloadScript } from '../support/preloads';
import { guest } from '../support/visitor';

export const ORIGIN = 'https://cards.example';

export const callingServer = (webhookUrl) => ({
  preload: [...MODERATED.preload, preloadScript('quick-calls')],
  env: { ...MODERATED.env, CRUMBTRAIL_WEBHOOK_URL: webhookUrl, CRUMBTRAIL_PUBLIC_URL: ORIGIN },
});

/** Guests whose names are in no other test's messages. */
export function strangers(server, count) {
  return Promise.all(Array.from({ length: count }, () => guest(server, freshName())));
}

export const openPublicTable = (host, options = {}) => openTable(host, { visibility: 'public', ...options });
export const sit = (person, { id }) => person.ok('POST', `/tables/${id}/seats`, {});
export const change = (host, { id }, settings) => host.ok('PATCH', `/tables/${id}`, settings);

/** Once a new table has been called, whatever was due before it has been sent too. */
export async function untilCaughtUp({ server, discord }) {
  const [host] = await strangers(server, 1);
  const table = await openPublicTable(host);
  await discord.until(host.name, /looking/);
  await change(host, table, { visibility: 'private' });
  await discord.until(host.name, /is over/);
}
