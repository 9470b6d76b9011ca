import { rulesOf } from '@crumbtrail/catalog';
import { fold } from '@crumbtrail/engine';
import { isGameEvent, promptTime } from '@crumbtrail/protocol';
import type { MatchRecord, RecordedCommit } from '@crumbtrail/record';

export interface PlacedCommit {
  readonly cause: RecordedCommit;
  readonly at: number;
  readonly lastSeq: number;
  readonly isRenewal: boolean;
  /** The prompt that it leaves open, with the index of the commit that last started its clock. */
  readonly prompt: { readonly id: string; readonly timeMs: number | null; readonly askedBy: number } | null;
}

/** A record's commits with what follows from its events. It asks the game, not the server's code, when a prompt is new. */
export function commitsOf({ game, rulesVersion, seats, cards, clock, commits, events }: MatchRecord): PlacedCommit[] {
  const rules = rulesOf({ game, rulesVersion });
  let state = rules.initial({ seats: seats.length, cards }, 'referee');
  let prompt: PlacedCommit['prompt'] = null;

  return commits.map((cause, index) => {
    const lastSeq = (commits[index + 1]?.seq ?? events.length + 1) - 1;
    const own = events.slice(cause.seq - 1, lastSeq);
    const at = own[0]?.at ?? 0;
    state = fold(rules, state, own.filter(isGameEvent));
    const status = rules.status(state);
    const isRenewal = own.some(({ type }) => type === 'PromptRenewed');
    if (status.kind === 'result') prompt = null;
    else if (isRenewal || prompt?.id !== String(status.number))
      prompt = {
        id: String(status.number),
        timeMs: promptTime(clock, status.kind, rules, state).timeMs,
        askedBy: index,
      };
    return { cause, at, lastSeq, isRenewal, prompt };
  });
}
