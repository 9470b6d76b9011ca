import { renderUnicodeCompact } from 'uqr';
import type { Settings } from '../settings';
import { isLoopback, isWildcard, originOf, partyOrigin } from '../site/addresses';

/** What the host reads once the server is up. */
export function banner(settings: Settings, port: number): string {
  const { host, lan, publicOrigin } = settings;
  const lines = [`Crumbtrail is ready at ${originOf(isWildcard(host) ? '127.0.0.1' : host, port)}`];
  const invite = publicOrigin ?? partyOrigin(host, port);

  if (lan && invite) {
    lines.push(`Friends on this network can join at ${invite}`, '', renderUnicodeCompact(invite, { border: 2 }));
  } else if (lan) {
    lines.push('This machine is on no network that friends could reach. Join one, or set CRUMBTRAIL_PUBLIC_URL.');
  } else if (publicOrigin) {
    lines.push(`Invite links point to ${publicOrigin}`);
  } else if (isLoopback(host)) {
    lines.push('Only this machine can reach it. To play with others in the room: npm run party');
  }
  return `\n${lines.join('\n')}\n\n`;
}
