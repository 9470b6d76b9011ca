import { fold, isRefusal, range } from '@crumbtrail/engine';
import type { Finding, Hypothetical } from '@crumbtrail/protocol';
import { chanceFor } from '@crumbtrail/record';
import { type Chain, optionsOf } from './chain';

/** Plays a late command in the place of what ended its prompt, with the match's own luck. Null if the rules refuse it. */
export function hypotheticalFor(finding: Finding, { prompts, game, header }: Chain): Hypothetical | null {
  if (!('prompt' in finding)) return null;
  const { seat, command, prompt } = finding;
  const ending = prompts.find(({ id }) => id === prompt)?.ending;
  if (!ending) return null;
  const { commit, before } = ending;
  const events = game.decide(before, seat, command, chanceFor(header.luck, commit.number));
  if (isRefusal(events)) return null;

  let state = fold(game, before, events);
  const couldAnswer =
    game.status(state).kind === 'window'
      ? range(header.seats.length).flatMap((other) =>
          optionsOf(game, state, other).map((answer) => ({ seat: other, command: answer })),
        )
      : [];
  // With no reactions, each window resolves one pending card, so this loop ends.
  for (let number = commit.number + 1; ; number++) {
    const status = game.status(state);
    if (status.kind === 'result' || (status.kind === 'move' && String(status.number) !== prompt)) break;
    const more = game.expire(state, chanceFor(header.luck, number));
    state = fold(game, state, more);
    events.push(...more);
  }
  const logged = events.map((event, index) => ({ seq: commit.firstSeq + index, at: commit.at, ...event }));
  return { seat, command, afterSeq: commit.firstSeq - 1, events: logged, couldAnswer };
}
