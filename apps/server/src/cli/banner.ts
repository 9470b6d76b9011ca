import { renderUnicodeCompact } from 'uqr';
import { isLoopback, ownOrigin, partyOrigin } from '../features/site/addresses';
import type { Settings } from '../platform/settings';

/** The text that is printed once the server is listening. */
export function banner(settings: Settings, port: number, adminCode: string | null): string {
  const { host, lan, publicOrigin } = settings;
  const lines = [`Crumbtrail is ready at ${ownOrigin(host, port)}`];
  const invite = publicOrigin ?? partyOrigin(host, port);

  if (lan && invite) {
    lines.push(`Friends on this network can join at ${invite}`, '', renderUnicodeCompact(invite, { border: 2 }));
  } else if (lan) {
    lines.push('This machine is on no network that friends could reach. Join one, or set CRUMBTRAIL_PUBLIC_URL.');
  } else if (publicOrigin) {
    lines.push(`Invite links point to ${publicOrigin}`);
  } else if (isLoopback(host)) {
    lines.push(
      'Only this machine can reach it. To play with others in the room: npm run party, or crumbtrail serve --lan',
    );
  }
  if (settings.demo) lines.push('This is a demo, with data of its own. Anyone who reaches it can be a moderator.');
  // The code is in the URL's fragment, which browsers do not send to servers or proxies.
  if (adminCode)
    lines.push(
      `To become its admin, open this link. It works once: ${publicOrigin ?? ownOrigin(host, port)}/setup/#${adminCode}`,
    );
  return `\n${lines.join('\n')}\n\n`;
}
