// What holds for every game. Each game's schema adds its own.

export const MAX_CARDS = 120;
export const MAX_COPIES_OF_ONE = 99;
/** A match that ends only with its deck takes longer with every copy. */
export const MAX_COPIES = 300;
export const MAX_ID_LENGTH = 40;
export const MAX_NAME_LENGTH = 60;
/** Lines, empty ones too. The parser is slow on a flood of them. */
export const MAX_LINES = 2000;
export const MAX_COLUMNS = 200;
