import { fold, isRefusal, range } from '@crumbtrail/engine';
import type { Attempt, Hypothetical } from '@crumbtrail/protocol';
import { chanceFor } from '@crumbtrail/record';
import { type Chain, optionsOf, type PromptHistory } from './chain';

type LateCommand = Pick<Attempt, 'seat' | 'command' | 'prompt'>;

/** Plays a late command in the place of what ended its prompt, with the match's own luck. Null if the rules refuse it. */
export function hypotheticalFor(
  { seat, command, prompt }: LateCommand,
  { prompts, game, header }: Chain,
): Hypothetical | null {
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

/**
 * Whether a move fared otherwise than if a late reaction had come first and gone unanswered. That follows from public cards
 * alone. Null while its windows are open, or if the match ended in them.
 */
export function changedOutcome(late: LateCommand, missed: PromptHistory, chain: Chain): boolean | null {
  const { game, prompts } = chain;
  const rest = prompts.slice(prompts.indexOf(missed));
  const windows = rest.slice(
    0,
    [...rest, null].findIndex((history) => history?.kind !== 'window'),
  );
  const ending = windows.at(-1)?.ending?.commit;
  const instead = ending && ending.cause.kind !== 'match' && game.fateOfMove && hypotheticalFor(late, chain);
  if (!instead) return null;
  const real = windows.flatMap(({ decisions }) => decisions.flatMap(({ commit }) => commit.events));
  return game.fateOfMove?.(real) !== game.fateOfMove?.(instead.events);
}
