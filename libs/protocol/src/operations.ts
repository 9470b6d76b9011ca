/** How the site is running, as one node sees it. */
export interface Operations {
  readonly now: number;
  readonly database: {
    readonly kind: 'embedded' | 'server';
    /** PostgreSQL's. */
    readonly version: string;
    readonly bytes: number;
    readonly roundTripMs: number;
  };
  /** The node that answered. */
  readonly node: string;
  readonly feed: 'in-process' | 'kafka';
  readonly isFeedUp: boolean;
  readonly outboxBacklog: number;
  readonly nodes: readonly { readonly id: string; readonly startedAt: number; readonly seenAt: number }[];
}
