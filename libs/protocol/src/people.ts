/** Few enough that blocks cannot be used to choose one's rivals. */
export const MAX_BLOCKS = 10;

/** How long an invitation to a table stands. */
export const INVITATION_MS = 2 * 60 * 1000;

/** In the order in which the `online` frame lists people. */
export const ACTIVITIES = ['waiting', 'idle', 'playing'] as const;

/** How many people the `online` frame names, and how many a page of `GET /online` may. */
export const ONLINE_LISTED = { inFrame: 40, inPage: 1000 } as const;
