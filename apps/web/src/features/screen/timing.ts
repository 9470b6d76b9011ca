/** How often the screen asks again for what it was refused, or could not load. */
export const ASK_AGAIN_MS = 5000;

/** How long a match's result stays, unless the table's next match starts first. */
export const RESULT_MS = 10_000;

/** How long a league's night stays after its end, before the season's standings. */
export const PODIUM_MS = 2 * 60_000;

/** How long each page of a long list stays. */
export const PAGE_MS = 7000;
