import { canonicalJson, fold, isPass, isRefusal, type Refusal, type Seat, seededChance, sum } from '@crumbtrail/engine';
import type { RefusedAttempt } from '@crumbtrail/match';
import { type Fact, type Finding, isGameEvent } from '@crumbtrail/protocol';
import { type Chain, type Decision, optionsOf, promptAnsweredBy, type PromptHistory } from './chain';
import { absencesIn, type ConnectionEvidence, lapsesIn } from './connection-evidence';
import { changedOutcome } from './hypothetical';
import { BY_IMPORTANCE, suggestionFor } from './policy';

const MAX_FINDINGS = 8;

/** What happened to one seat in a chain, most important first. It is safe to show to that seat during the match. */
export function findingsFor(whole: Chain, seat: Seat, notes: ConnectionEvidence): Finding[] {
  // Another seat's refused attempt would reveal its hand, so no finding may depend on one.
  const chain = { ...whole, refused: whole.refused.filter((attempt) => attempt.seat === seat) };
  const refusals = distinctRefusals(chain).flatMap((attempt) => factAbout(attempt, chain) ?? []);
  const facts = [
    ...serverFailuresIn(chain, refusals, notes),
    ...(refusals.length > 0 ? refusals : withNoRefusal(chain, seat, notes)),
  ];
  return facts
    .sort((a, b) => BY_IMPORTANCE.indexOf(a.kind) - BY_IMPORTANCE.indexOf(b.kind))
    .slice(0, MAX_FINDINGS)
    .map((fact) => ({ ...fact, seat, suggestion: suggestionFor(fact) }));
}

/** The refused attempts without duplicates. A refused pass costs nothing, so it is left out. */
function distinctRefusals({ refused, prompts }: Chain): RefusedAttempt[] {
  const firsts = new Map<string, RefusedAttempt>();
  for (const attempt of refused.filter(({ command }) => !isPass(command))) {
    const key = canonicalJson([promptAnsweredBy(attempt, prompts)?.id ?? null, attempt.command, attempt.outcome]);
    if (!firsts.has(key)) firsts.set(key, attempt);
  }
  return [...firsts.values()];
}

/** Classifies a refused attempt. Null if the seat had already answered that prompt. */
function factAbout(attempt: RefusedAttempt, chain: Chain): Fact | null {
  const { seat, command, prompt, node, arrivedAt, judgedAtSeq } = attempt;
  const history = promptAnsweredBy(attempt, chain.prompts);
  if (!history) return { kind: 'misaddressed', command };
  const { ending } = history;
  if (attempt.outcome === 'illegal' || !ending) {
    const refusal = refusalOf(attempt, chain, stateAt(history, judgedAtSeq, chain));
    return {
      kind: 'illegal',
      command,
      rule: attempt.rule ?? '',
      reason: refusal?.rule === attempt.rule ? refusal.reason : null,
    };
  }
  const hadAnswered = history.decisions.some(
    ({ commit: { cause } }) => cause.kind === 'command' && cause.seat === seat && !isPass(cause.command),
  );
  if (hadAnswered) return null;
  // Being late cost nothing if the rules would have refused it anyway, as they do once its seat has passed.
  const refusal = refusalOf(attempt, chain, ending.before);
  if (refusal) return { kind: 'illegal', command, ...refusal };

  const { cause } = ending.commit;
  const winner = cause.kind === 'command' && history.kind === 'window' && !isPass(cause.command) ? cause : null;
  const endedAt = cause.kind === 'command' ? cause.arrivedAt : ending.commit.at;
  const inTimeUntil = winner?.arrivedAt ?? (cause.kind === 'expiry' ? history.closesAt : null);
  const wasInTime = inTimeUntil !== null && arrivedAt < inTimeUntil;
  return {
    kind: wasInTime ? 'out-of-order' : winner ? 'lost-race' : 'too-late',
    command,
    prompt,
    marginMs:
      node === ending.commit.node ? Math.max(0, wasInTime ? inTimeUntil - arrivedAt : arrivedAt - endedAt) : null,
    rival: winner && { seat: winner.seat, command: winner.command },
    secondChance: secondChanceFor(attempt, history, chain),
    changedOutcome: changedOutcome(attempt, history, chain),
  };
}

/** Whether a later window of the chain would have accepted the same command, and whether the seat then sent it. */
function secondChanceFor(attempt: RefusedAttempt, missed: PromptHistory, chain: Chain): 'taken' | 'missed' | null {
  const chances = chain.prompts
    .slice(chain.prompts.indexOf(missed) + 1)
    .filter(({ kind, state, ending }) => kind === 'window' && ending && !refusalOf(attempt, chain, state));
  const isTheSame = ({ commit: { cause } }: Decision): boolean =>
    cause.kind === 'command' &&
    cause.seat === attempt.seat &&
    canonicalJson(cause.command) === canonicalJson(attempt.command);
  if (chances.length === 0) return null;
  return chances.some(({ decisions }) => decisions.some(isTheSame)) ? 'taken' : 'missed';
}

function withNoRefusal(chain: Chain, seat: Seat, notes: ConnectionEvidence): Fact[] {
  const sent = chain.commits.flatMap(({ cause }) =>
    cause.kind === 'command' && cause.seat === seat && cause.by === 'person' ? [cause.command] : [],
  );
  const accepted = sent.filter((command) => !isPass(command)).map((command): Fact => ({ kind: 'accepted', command }));
  const unused = chain.prompts.filter(
    ({ state, decisions }) =>
      optionsOf(chain.game, state, seat).length > 0 &&
      !decisions.some(
        ({ commit: { cause } }) => cause.kind === 'command' && cause.seat === seat && !isPass(cause.command),
      ),
  );
  if (accepted.length > 0 && unused.length === 0) return accepted;

  const end = Math.min(chain.to, chain.commits.at(-1)?.at ?? chain.from);
  const offlineMs = sum(
    absencesIn(chain, notes)
      .filter((absence) => absence.seat === seat)
      .map(({ from, to }) => Math.max(0, Math.min(to ?? end, end) - Math.max(from, chain.from))),
  );
  return [{ kind: 'no-attempt', couldAct: unused.length > 0, passed: sent.some(isPass), offlineMs }, ...accepted];
}

function serverFailuresIn(chain: Chain, refusals: readonly Fact[], notes: ConnectionEvidence): Fact[] {
  const lapses = lapsesIn(chain, notes);
  const slow = lapses.filter(({ kind }) => kind === 'slow-commit');
  const wasRenewed = lapses.some(({ kind }) => kind === 'renewal');
  const failures: Fact[] = [];
  if (slow.length > 0) {
    // A prompt's clock starts before its commit is stored, so only a slow opening takes from its time.
    const wasDecisive = refusals.some((fact) => {
      const history = fact.kind === 'too-late' ? chain.prompts.find(({ id }) => id === fact.prompt) : undefined;
      if (fact.kind !== 'too-late' || history?.ending?.commit.cause.kind !== 'expiry') return false;
      return slow.some(({ at, ms }) => at === history.timedBy.at && ms > (fact.marginMs ?? Infinity));
    });
    failures.push({ kind: 'slow-commit', delayMs: Math.max(...slow.map(({ ms }) => ms)), wasDecisive });
  }
  if (lapses.some(({ kind }) => kind === 'restart')) failures.push({ kind: 'restart', wasRenewed });
  else if (wasRenewed && slow.length === 0) failures.push({ kind: 'outage', wasRenewed });
  return failures;
}

function refusalOf({ seat, command }: RefusedAttempt, { game }: Chain, state: unknown): Refusal | null {
  const outcome = game.decide(state, seat, command, seededChance(0));
  return isRefusal(outcome) ? outcome : null;
}

/** The true state while a prompt was open and the match stood at `seq`. */
function stateAt({ state, decisions }: PromptHistory, seq: number, { game }: Chain): unknown {
  const played = decisions.filter(({ commit }) => commit.firstSeq <= seq).flatMap(({ commit }) => commit.events);
  return fold(game, state, played.filter(isGameEvent));
}
