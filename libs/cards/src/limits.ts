// Limits for every game. Each game's schema adds its own.

export const MAX_CARDS = 120;
export const MAX_COPIES_OF_ONE = 99;
/** A match that ends only when its deck runs out takes longer with every copy. */
export const MAX_COPIES = 300;
export const MAX_ID_LENGTH = 40;
export const MAX_NAME_LENGTH = 60;
/** Empty rows count too, since the parsers are slow on a flood of them. */
export const MAX_ROWS = 2000;
export const MAX_COLUMNS = 200;
/** For the XML in a workbook. Pictures and the like are never unpacked. */
export const MAX_UNPACKED_BYTES = 2 * 1024 * 1024;
export const MAX_WORKBOOK_PARTS = 200;
