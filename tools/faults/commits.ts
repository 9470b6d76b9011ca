import { rulesOf } from '@crumbtrail/catalog';
import { fold } from '@crumbtrail/engine';
import { isGameEvent } from '@crumbtrail/protocol';
import type { MatchRecord, RecordedCommit } from '@crumbtrail/record';

interface PlacedCommit {
  readonly cause: RecordedCommit;
  readonly at: number;
  readonly lastSeq: number;
  readonly isRenewal: boolean;
  /** The node that last started the clock of the prompt that this commit leaves open, and when. */
  readonly askedBy: { readonly node: string; readonly at: number };
}

/** A record's commits with what follows from its events. It asks the game, not the server's code, when a prompt is new. */
export function commitsOf({ game, rulesVersion, seats, cards, commits, events }: MatchRecord): PlacedCommit[] {
  const rules = rulesOf({ game, rulesVersion });
  let state = rules.initial({ seats: seats.length, cards }, 'referee');
  let open: { number: number | null; askedBy: PlacedCommit['askedBy'] } | null = null;

  return commits.map((cause, index) => {
    const lastSeq = (commits[index + 1]?.seq ?? events.length + 1) - 1;
    const own = events.slice(cause.seq - 1, lastSeq);
    const at = own[0]?.at ?? 0;
    state = fold(rules, state, own.filter(isGameEvent));
    const status = rules.status(state);
    const number = status.kind === 'result' ? null : status.number;
    const isRenewal = own.some(({ type }) => type === 'PromptRenewed');
    if (isRenewal || open?.number !== number) open = { number, askedBy: { node: cause.node, at } };
    return { cause, at, lastSeq, isRenewal, askedBy: open.askedBy };
  });
}
