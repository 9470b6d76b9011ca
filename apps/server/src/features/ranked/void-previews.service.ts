import { setTimeout as sleep } from 'node:timers/promises';
import { type MatchHeader, MatchHost } from '@crumbtrail/match';
import type { VoidPreview } from '@crumbtrail/protocol';
import { NO_STANDING, type PastResult, shownRating, type SkillPair } from '@crumbtrail/ratings';
import { Injectable } from '@nestjs/common';
import { JobThread } from '../../platform/jobs/job-thread';
import { matchOf } from './ratings-rebuild';
import { type History, RatingsRebuildStore } from './ratings-rebuild.store';

/** Small, so that a move which waits behind the read on the embedded database is not noticeably late. */
const RESULTS_AT_ONCE = 50;
/** After a page it rests this many times as long as the page took, which leaves the cores and the database to moves. */
const REST_FACTOR = 3;
/** A page that took long was waiting, such as for the thread to start. */
const LONGEST_REST_MS = 25;
/** The work goes on only while someone asks, so a closed page leaves none running. */
const WORK_FOR_MS = 1000;
const KEPT_FOR_MS = 60_000;

/** How far the results since a match have been rated with and without it. */
interface Comparison extends Pick<History, 'settled' | 'voids'> {
  readonly skills: Map<string, SkillPair>;
  /** The number of the last result that it covers. */
  number: number;
  changedResults: number;
  /** Callers share the page that is under way. */
  nextPage: Promise<boolean> | null;
  readonly forgetting: NodeJS.Timeout;
}

/** Compares the ratings with and without a match, from that match on, in the job thread. It stores nothing. */
@Injectable()
export class VoidPreviewsService {
  private readonly comparisons = new Map<string, Comparison>();

  constructor(
    private readonly store: RatingsRebuildStore,
    private readonly host: MatchHost,
    private readonly jobs: JobThread,
  ) {}

  /** Works for about a second, and gives `progress` alone if that was not enough. */
  async advance(header: MatchHeader, moderatorId: string): Promise<VoidPreview> {
    const nothing = { players: [], laterMatches: 0, otherAccounts: 0 };
    if (!header.ranked) return nothing;
    const stopAt = performance.now() + WORK_FOR_MS;
    const history = await this.store.history(header.game, header.id);
    const comparison = this.comparisonFor(header.id, history);
    for (;;) {
      comparison.nextPage ??= this.addPage(comparison, header, moderatorId).finally(() => (comparison.nextPage = null));
      if (!(await comparison.nextPage)) return this.previewOf(comparison, header);
      const { number, settled } = comparison;
      if (performance.now() > stopAt && number < history.count)
        return { ...nothing, progress: (number - settled) / (history.count - settled) };
    }
  }

  async complete(header: MatchHeader, moderatorId: string): Promise<VoidPreview> {
    for (;;) {
      const preview = await this.advance(header, moderatorId);
      if (preview.progress === undefined) return preview;
    }
  }

  private comparisonFor(matchId: string, { settled, voids }: History): Comparison {
    const known = this.comparisons.get(matchId);
    if (known?.voids === voids) {
      known.forgetting.refresh();
      return known;
    }
    clearTimeout(known?.forgetting);
    const forgetting = setTimeout(() => this.comparisons.delete(matchId), KEPT_FOR_MS).unref();
    const fresh = { settled, voids, skills: new Map(), number: settled, changedResults: 0, nextPage: null, forgetting };
    this.comparisons.set(matchId, fresh);
    return fresh;
  }

  /** Returns whether there may be more. */
  private async addPage(comparison: Comparison, { id, game }: MatchHeader, moderatorId: string): Promise<boolean> {
    const begunAt = performance.now();
    const { skills } = comparison;
    const results: PastResult[] = [];
    const known = new Map<string, SkillPair>();
    for (const result of await this.store.rankedAfter(game, comparison.number, RESULTS_AT_ONCE)) {
      const match = await matchOf(result, this.host, 'summaries');
      results.push({ match, isRated: !result.voided && !result.isRepeat, skillsBefore: result.skillsBefore });
      for (const { userId } of match.seats) {
        const pair = skills.get(userId ?? '');
        if (userId && pair) known.set(userId, pair);
      }
    }
    if (results.length === 0) return false;
    const sender = { address: 'reviews', lane: moderatorId };
    const effects = await this.jobs.run(sender, 'voidEffects', { voidId: id, results, known });
    for (const [userId, pair] of effects.skills) skills.set(userId, pair);
    comparison.changedResults += effects.changedResults;
    comparison.number += results.length;
    if (results.length < RESULTS_AT_ONCE) return false;
    await sleep(Math.min(REST_FACTOR * (performance.now() - begunAt), LONGEST_REST_MS));
    return true;
  }

  private async previewOf({ skills, changedResults }: Comparison, { game, seats }: MatchHeader): Promise<VoidPreview> {
    const userIds = seats.map(({ userId }) => userId ?? '');
    const players = userIds.map(async (userId, seat) => {
      // A match that has only just ended is not among the results yet.
      const kept = skills.get(userId)?.kept ?? (await this.store.skillOf(userId, game)) ?? NO_STANDING;
      return { seat, before: shownRating(kept), after: shownRating(skills.get(userId)?.voided ?? kept) };
    });
    const others = [...skills].filter(
      ([userId, { kept, voided }]) => shownRating(kept) !== shownRating(voided) && !userIds.includes(userId),
    );
    return { players: await Promise.all(players), laterMatches: changedResults, otherAccounts: others.length };
  }
}
