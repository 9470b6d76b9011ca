export const MAX_CARD_FILE_BYTES = 256 * 1024;
export const MAX_SET_TITLE_LENGTH = 60;

export const XLSX_MEDIA_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** The encodings that can be named for a CSV file with no byte order mark. */
export const CARD_ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'windows-1250', 'windows-1252'] as const;
export type CardEncoding = (typeof CARD_ENCODINGS)[number];
