import { itemAt } from '@crumbtrail/engine';
import { isOutage, PostgresMatchStore } from '@crumbtrail/postgres';
import type { Teaming, TeamingEvidence, TeamingSide } from '@crumbtrail/protocol';
import { FEWEST_MATCHES, type SharedMatch, SUSPECT_SCORE, teamingIn } from '@crumbtrail/review';
import { Injectable } from '@nestjs/common';
import { JobThread } from '../../platform/jobs/job-thread';
import { logError } from '../../platform/log';
import { ConductStore, type PairsMatch } from './conduct.store';

/** Reviewing goes on only while someone asks, so a closed page or a stopped node leaves nothing to clear up. */
const REVIEW_FOR_MS = 1000;
const MOMENTS_SHOWN = 5;

type ReviewedMatch = PairsMatch & { readonly sides: SharedMatch };

@Injectable()
export class TeamingService {
  constructor(
    private readonly store: ConductStore,
    private readonly matchStore: PostgresMatchStore,
    private readonly jobs: JobThread,
  ) {}

  /** Reviews what it can in a second, and gives the evidence once no match is left. Its caller must check access. */
  async between(oneId: string, otherId: string, moderatorId: string): Promise<Teaming> {
    const matches = await this.store.sharedBy(oneId, otherId, moderatorId);
    const stopAt = performance.now() + REVIEW_FOR_MS;
    const missing = matches.filter((match) => !isReviewed(match));
    for (const match of missing) {
      const isKept = await this.review(match, moderatorId);
      if (isKept && match !== missing.at(-1) && performance.now() > stopAt)
        return { matches: matches.length, reviewed: matches.filter(isReviewed).length, evidence: null };
    }
    const reviewed = matches.filter(isReviewed);
    return { matches: matches.length, reviewed: reviewed.length, evidence: evidenceFrom(reviewed) };
  }

  /** False for a match that cannot be reviewed, which must not hide the rest. */
  private async review({ matchId, sides }: PairsMatch, moderatorId: string): Promise<boolean> {
    try {
      const header = await this.matchStore.header(matchId);
      if (!header) return false;
      const commits = await this.matchStore.commitsFrom(matchId, 0);
      for (const side of sides.filter(({ conduct }) => !conduct)) {
        const { seat } = side;
        side.conduct = await this.jobs.run({ address: 'reviews', lane: moderatorId }, 'reviewConduct', {
          header,
          commits,
          seat,
        });
        await this.store.keep(matchId, seat, side.conduct);
      }
      return true;
    } catch (error) {
      if (isOutage(error)) throw error;
      logError(error);
      return false;
    }
  }
}

function isReviewed(match: PairsMatch): match is ReviewedMatch {
  return match.sides.every(({ conduct }) => conduct);
}

function evidenceFrom(matches: readonly ReviewedMatch[]): TeamingEvidence {
  const { finding, score, comparisons } = teamingIn(matches.map(({ sides }) => sides));
  const sideOf = (own: 0 | 1, partner: 0 | 1): TeamingSide => ({
    ...comparisons[own],
    moments: matches
      .flatMap(({ matchId, startedAt, sides }) => {
        const { seat, conduct } = sides[own];
        return itemAt(conduct, sides[partner].seat).moments.map((moment) => ({ matchId, startedAt, seat, ...moment }));
      })
      .sort((one, other) => other.gain - one.gain)
      .slice(0, MOMENTS_SHOWN),
  });
  return {
    finding,
    score,
    suspectScore: SUSPECT_SCORE,
    fewestMatches: FEWEST_MATCHES,
    sides: [sideOf(0, 1), sideOf(1, 0)],
  };
}
