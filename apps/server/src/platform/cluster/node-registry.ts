import type { NodeTrouble } from '@crumbtrail/match';
import type { Heartbeat, NodeAudience, NodeStore } from './node.store';

/** A node that has been silent for this long counts as gone. */
const SILENCE_MS = 5000;
/** A node whose connections have died replaces them after 15 s. Until then it may be alive, and hold on to its players. */
const CUT_OFF_MS = 20_000;
/** A node whose heartbeat is this late may be keeping its players waiting. */
const LATE_MS = 1500;

export interface SharedAudience {
  /** Goes up whenever `here` would give something else. */
  readonly version: number;
  here(): NodeAudience;
  setElsewhere(audiences: readonly NodeAudience[]): void;
}

/** The other nodes, as their heartbeats last showed them. */
export class NodeRegistry {
  readonly startedAt = Date.now();
  others: readonly Heartbeat[] = [];
  /** Whether this is the oldest node that is not late. For a moment, none may be, or several. */
  isOnDuty = true;

  /** A start may be a restart, so it counts as a loss. */
  lastLossAt = performance.now();
  /** A node that has stopped cleanly counts as neither. */
  lastTroubleAt: NodeTrouble = { late: -Infinity, cutOff: -Infinity };
  private audience: SharedAudience | null = null;
  private storedVersion: number | null = null;

  constructor(
    private readonly node: string,
    private readonly store: NodeStore,
  ) {}

  share(audience: SharedAudience): void {
    this.audience = audience;
  }

  /** Stores this node's heartbeat and reads the others'. Returns whether any of them has gone. */
  async beat(isOnKafka: boolean): Promise<boolean> {
    const { node, startedAt, others: before } = this;
    const audienceVersion = this.audience?.version ?? 0;
    const audience = audienceVersion === this.storedVersion ? null : (this.audience?.here() ?? null);
    const known = Object.fromEntries(before.map((other) => [other.node, other.audienceVersion]));
    const heard = await this.store.beat({ node, startedAt, isOnKafka, audienceVersion, audience }, known, CUT_OFF_MS);
    this.storedVersion = heard.some((beat) => beat.node === node && beat.ageMs < SILENCE_MS) ? audienceVersion : null;

    const others = heard.filter((beat) => beat.node !== node && beat.ageMs < SILENCE_MS);
    const now = heard.find((beat) => beat.node === node)?.seenAt ?? 0;
    const hasAnyGone = before.some((old) => !others.some((other) => other.node === old.node));

    const isLate = ({ seenAt }: Heartbeat): boolean => now - seenAt > LATE_MS;
    const isAnyLate = others.some(isLate);
    this.isOnDuty = others.every((other) => isLate(other) || other.startedAt >= startedAt);
    const isAnyCutOff = isAnyLate || heard.some((beat) => beat.node !== node && beat.ageMs >= SILENCE_MS);
    this.lastTroubleAt = {
      late: isAnyLate ? performance.now() : this.lastTroubleAt.late,
      cutOff: isAnyCutOff ? performance.now() : this.lastTroubleAt.cutOff,
    };
    if (hasAnyGone || isAnyLate) this.lastLossAt = performance.now();
    this.others = others.map((other) => ({
      ...other,
      audience: other.audience ?? before.find((old) => old.node === other.node)?.audience ?? null,
    }));
    if (hasAnyGone || others.some((other) => other.audience))
      this.audience?.setElsewhere(this.others.map((other) => other.audience ?? {}));
    return hasAnyGone;
  }

  leave(): Promise<void> {
    return this.store.leave(this.node);
  }
}
