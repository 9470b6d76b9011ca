import { isPass, range } from '@crumbtrail/engine';
import { attemptsAmong, lastSeqOf } from '@crumbtrail/match';
import type { ChainEvidence, Step } from '@crumbtrail/protocol';
import { type Chain, openingSeqOf, optionsOf, type PromptHistory } from './chain';
import { absencesIn, type ConnectionEvidence, lapsesIn, roundTripsIn } from './connection-evidence';
import { findingsFor } from './findings';
import { hypotheticalFor } from './hypothetical';
import { moveTimesIn } from './move-times';

/** The full evidence on a chain. It shows every hand, so it is only for moderators, and only after the match. */
export function evidenceOn(chain: Chain, notes: ConnectionEvidence): ChainEvidence {
  const { number, firstSeq, lastSeq, header } = chain;
  const people = range(header.seats.length).filter((seat) => !header.seats[seat]?.bot);
  const findings = people.flatMap((seat) => findingsFor(chain, seat, notes));
  return {
    chain: { number, firstSeq, lastSeq },
    chains: chain.count,
    steps: chain.prompts.map((history) => stepFor(history, chain)),
    moves: moveTimesIn(chain),
    attempts: attemptsAmong(chain.commits, chain.refused),
    absences: absencesIn(chain, notes),
    roundTrips: roundTripsIn(chain, notes),
    lapses: lapsesIn(chain, notes),
    findings,
    hypotheticals: findings.flatMap((finding) => ('prompt' in finding && hypotheticalFor(finding, chain)) || []),
  };
}

function stepFor(history: PromptHistory, { game, header }: Chain): Step {
  const { id, kind, openedBy, state, ending } = history;
  const last = ending?.commit ?? openedBy;
  const { cause } = last;
  const answer = cause.kind === 'command' && isPass(cause.command) ? 'passed' : 'answered';
  return {
    prompt: id,
    kind,
    openedAt: openedBy.at,
    endedAt: last.at,
    ending: !ending ? 'open' : cause.kind === 'command' ? answer : cause.kind === 'expiry' ? 'ran-out' : 'cut-short',
    fromSeq: openingSeqOf(history),
    toSeq: lastSeqOf(last),
    reactions: range(header.seats.length).map((seat) => (kind === 'window' ? optionsOf(game, state, seat) : [])),
  };
}
