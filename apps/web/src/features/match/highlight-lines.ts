import type { Highlight, Highlights, PublicMatch } from '@crumbtrail/ui';

const KINDS = ['winningLead', 'longestChain', 'nearestMiss'] as const;

/**
 * The lines that a match has. `comesLast` marks the seats that could not win, having left. A game does not know of that,
 * and would tell of their bot's lead or near win.
 */
export function highlightLines(
  highlights: Highlights,
  match: PublicMatch,
  comesLast: readonly boolean[],
): (Highlight & { kind: (typeof KINDS)[number] })[] {
  return KINDS.flatMap((kind) => {
    const line = highlights[kind](match);
    return line && (kind === 'longestChain' || !comesLast[line.seat]) ? { ...line, kind } : [];
  });
}
