export const API_ROOT = '/api/v1';
export const SOCKET_PATH = `${API_ROOT}/ws`;

/** The largest request body or frame that a client may send. */
export const MAX_MESSAGE_BYTES = 16 * 1024;

/** How deep a message's objects and lists may nest. */
export const MAX_JSON_DEPTH = 16;

/** How many items a list in a message may have. Validation costs time for each bad one. */
export const MAX_LIST_ITEMS = 256;

/** Part of a list. `next` is the `after` that gives the following page, or null at the end. */
export interface Page<Item> {
  readonly items: readonly Item[];
  readonly next: string | null;
}

/** A place in a list that is sorted downwards by a number and then an id. Unlike an offset, it costs nothing to skip to. */
export type Cursor = readonly [position: number, id: string];

export const FIRST_PAGE: Cursor = [Number.MAX_SAFE_INTEGER, ''];
