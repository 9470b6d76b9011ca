import { canonicalJson, fold, isPass, isRefusal, type Refusal, type Seat, seededChance, sum } from '@crumbtrail/engine';
import type { RefusedAttempt } from '@crumbtrail/match';
import { type Fact, type Finding, isGameEvent } from '@crumbtrail/protocol';
import { type Asking, askingAnsweredBy, type Chain, type Moment, optionsOf } from './chain';
import { ORDER_OF_WEIGHT, suggestionFor } from './policy';
import { absencesIn, lapsesIn, type Sidenotes } from './sidenotes';

const MAX_FINDINGS = 8;

/** What happened to one seat in a chain, weightiest first. It is safe to show that seat while the match goes on. */
export function findingsFor(whole: Chain, seat: Seat, notes: Sidenotes): Finding[] {
  // That another seat tried something would betray its hand, so nothing here may rest on that.
  const chain = { ...whole, refused: whole.refused.filter((attempt) => attempt.seat === seat) };
  const refusals = distinctRefusals(chain).flatMap((attempt) => factAbout(attempt, chain) ?? []);
  const facts = [
    ...faultsIn(chain, refusals, notes),
    ...(refusals.length > 0 ? refusals : withNoRefusal(chain, seat, notes)),
  ];
  return facts
    .sort((a, b) => ORDER_OF_WEIGHT.indexOf(a.kind) - ORDER_OF_WEIGHT.indexOf(b.kind))
    .slice(0, MAX_FINDINGS)
    .map((fact) => ({ ...fact, seat, suggestion: suggestionFor(fact) }));
}

/** The first of each. A refused pass costs nothing, so it is left out. */
function distinctRefusals({ refused, askings }: Chain): RefusedAttempt[] {
  const firsts = new Map<string, RefusedAttempt>();
  for (const attempt of refused.filter(({ command }) => !isPass(command))) {
    const key = canonicalJson([askingAnsweredBy(attempt, askings)?.id ?? null, attempt.command, attempt.outcome]);
    if (!firsts.has(key)) firsts.set(key, attempt);
  }
  return [...firsts.values()];
}

/** Null for a repeat of what the seat had already got through. */
function factAbout(attempt: RefusedAttempt, chain: Chain): Fact | null {
  const { seat, command, prompt, node, arrivedAt, judgedAtSeq } = attempt;
  const asking = askingAnsweredBy(attempt, chain.askings);
  if (!asking) return { kind: 'misaddressed', command };
  const { ending } = asking;
  if (attempt.outcome === 'illegal' || !ending) {
    const refusal = refusalOf(attempt, chain, stateAt(asking, judgedAtSeq, chain));
    return {
      kind: 'illegal',
      command,
      rule: attempt.rule ?? '',
      reason: refusal?.rule === attempt.rule ? refusal.reason : null,
    };
  }
  const hadAnswered = asking.moments.some(
    ({ commit: { cause } }) => cause.kind === 'command' && cause.seat === seat && !isPass(cause.command),
  );
  if (hadAnswered) return null;
  // Being late cost nothing if the rules would have refused it anyway, as they do once its seat has passed.
  const refusal = refusalOf(attempt, chain, ending.before);
  if (refusal) return { kind: 'illegal', command, ...refusal };

  const { cause } = ending.commit;
  const winner = cause.kind === 'command' && asking.kind === 'window' && !isPass(cause.command) ? cause : null;
  const endedAt = cause.kind === 'command' ? cause.arrivedAt : ending.commit.at;
  const inTimeUntil = winner?.arrivedAt ?? (cause.kind === 'expiry' ? asking.closesAt : null);
  const wasInTime = inTimeUntil !== null && arrivedAt < inTimeUntil;
  return {
    kind: wasInTime ? 'out-of-order' : winner ? 'lost-race' : 'too-late',
    command,
    prompt,
    marginMs:
      node === ending.commit.node ? Math.max(0, wasInTime ? inTimeUntil - arrivedAt : arrivedAt - endedAt) : null,
    rival: winner && { seat: winner.seat, command: winner.command },
    secondChance: secondChanceFor(attempt, asking, chain),
  };
}

/** Whether a later window of the chain would have taken the same command, and whether it was then thrown. */
function secondChanceFor(attempt: RefusedAttempt, missed: Asking, chain: Chain): 'taken' | 'missed' | null {
  const chances = chain.askings
    .slice(chain.askings.indexOf(missed) + 1)
    .filter(({ kind, state, ending }) => kind === 'window' && ending && !refusalOf(attempt, chain, state));
  const isTheSame = ({ commit: { cause } }: Moment): boolean =>
    cause.kind === 'command' &&
    cause.seat === attempt.seat &&
    canonicalJson(cause.command) === canonicalJson(attempt.command);
  if (chances.length === 0) return null;
  return chances.some(({ moments }) => moments.some(isTheSame)) ? 'taken' : 'missed';
}

function withNoRefusal(chain: Chain, seat: Seat, notes: Sidenotes): Fact[] {
  const sent = chain.commits.flatMap(({ cause }) =>
    cause.kind === 'command' && cause.seat === seat && cause.by === 'person' ? [cause.command] : [],
  );
  const accepted = sent.filter((command) => !isPass(command)).map((command): Fact => ({ kind: 'accepted', command }));
  const unused = chain.askings.filter(
    ({ state, moments }) =>
      optionsOf(chain.game, state, seat).length > 0 &&
      !moments.some(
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

function faultsIn(chain: Chain, refusals: readonly Fact[], notes: Sidenotes): Fact[] {
  const lapses = lapsesIn(chain, notes);
  const slow = lapses.filter(({ kind }) => kind === 'slow-commit');
  const wasRenewed = lapses.some(({ kind }) => kind === 'renewal');
  const faults: Fact[] = [];
  if (slow.length > 0) {
    // A prompt's clock starts before its commit is stored, so only a slow opening takes from its time.
    const wasDecisive = refusals.some((fact) => {
      const asking = fact.kind === 'too-late' ? chain.askings.find(({ id }) => id === fact.prompt) : undefined;
      if (fact.kind !== 'too-late' || asking?.ending?.commit.cause.kind !== 'expiry') return false;
      return slow.some(({ at, ms }) => at === asking.timedBy.at && ms > (fact.marginMs ?? Infinity));
    });
    faults.push({ kind: 'slow-commit', delayMs: Math.max(...slow.map(({ ms }) => ms)), wasDecisive });
  }
  if (lapses.some(({ kind }) => kind === 'restart')) faults.push({ kind: 'restart', wasRenewed });
  else if (wasRenewed && slow.length === 0) faults.push({ kind: 'outage', wasRenewed });
  return faults;
}

function refusalOf({ seat, command }: RefusedAttempt, { game }: Chain, state: unknown): Refusal | null {
  const outcome = game.decide(state, seat, command, seededChance(0));
  return isRefusal(outcome) ? outcome : null;
}

/** The true state while a prompt was open and the match stood at `seq`. */
function stateAt({ state, moments }: Asking, seq: number, { game }: Chain): unknown {
  const played = moments.filter(({ commit }) => commit.firstSeq <= seq).flatMap(({ commit }) => commit.events);
  return fold(game, state, played.filter(isGameEvent));
}
