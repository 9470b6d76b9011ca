import { isPass, range } from '@crumbtrail/engine';
import { attemptsAmong, lastSeqOf } from '@crumbtrail/match';
import type { ChainEvidence, Step } from '@crumbtrail/protocol';
import { type Asking, type Chain, openingSeqOf, optionsOf } from './chain';
import { findingsFor } from './findings';
import { hypotheticalFor } from './hypothetical';
import { absencesIn, lapsesIn, roundTripsIn, type Sidenotes } from './sidenotes';

/** It shows every hand, so it is for moderators, and only once the match is over. */
export function evidenceOn(chain: Chain, notes: Sidenotes): ChainEvidence {
  const { number, firstSeq, lastSeq, header } = chain;
  const people = range(header.seats.length).filter((seat) => !header.seats[seat]?.bot);
  const findings = people.flatMap((seat) => findingsFor(chain, seat, notes));
  return {
    chain: { number, firstSeq, lastSeq },
    chains: chain.count,
    steps: chain.askings.map((asking) => stepFor(asking, chain)),
    attempts: attemptsAmong(chain.commits, chain.refused),
    absences: absencesIn(chain, notes),
    roundTrips: roundTripsIn(chain, notes),
    lapses: lapsesIn(chain, notes),
    findings,
    hypotheticals: findings.flatMap((finding) => hypotheticalFor(finding, chain) ?? []),
  };
}

function stepFor(asking: Asking, { game, header }: Chain): Step {
  const { id, kind, openedBy, state, ending } = asking;
  const last = ending?.commit ?? openedBy;
  const { cause } = last;
  const answer = cause.kind === 'command' && isPass(cause.command) ? 'passed' : 'answered';
  return {
    prompt: id,
    kind,
    openedAt: openedBy.at,
    endedAt: last.at,
    ending: !ending ? 'open' : cause.kind === 'command' ? answer : cause.kind === 'expiry' ? 'ran-out' : 'cut-short',
    fromSeq: openingSeqOf(asking),
    toSeq: lastSeqOf(last),
    reactions: range(header.seats.length).map((seat) => (kind === 'window' ? optionsOf(game, state, seat) : [])),
  };
}
